package mastermind.window.frame;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mastermind.game.Notes;
import mastermind.window.parts.Card;
import mastermind.window.parts.Part;
import mastermind.window.parts.Spotlight;

/**
 * A screen is all that the window says at one moment, apart from the board and the notes.
 *
 * @param menus the menu bar, as the body of a card; {@code tabs} and {@code status} are the two other lines at the top
 * @param cards the cards beside the board from the top down, or else those of the Today page
 * @param main the card that takes whatever room the others leave
 * @param warning the small card that lies under the entry row
 * @param page the card that lies over the whole window
 * @param notes the notes that show on the played pegs
 */
public record Screen(
        Card menus,
        Card tabs,
        Card status,
        Optional<Card> problems,
        boolean today,
        List<Card> cards,
        Card main,
        boolean showsNotes,
        Optional<Card> warning,
        Optional<Card> page,
        Notes notes) {
    /** Returns the parts that a player can reach. A page covers all the others. */
    public Stream<Part> parts() {
        return page.map(Stream::of)
                .orElse(Stream.of(
                                List.of(tabs, status),
                                problems.stream().toList(),
                                warning.stream().toList(),
                                cards,
                                List.of(menus))
                        .flatMap(List::stream))
                .flatMap(Card::parts);
    }

    /** Returns the spotlight of the warning if that has one, and otherwise the spotlight of the main card. */
    public Spotlight spotlight() {
        return warning.map(Card::spotlight)
                .filter(lit -> !lit.equals(Spotlight.NONE))
                .orElse(main.spotlight())
                .with(notes);
    }
}
