package mastermind.presenter.state;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import mastermind.game.Notes;
import mastermind.wording.Words;

/**
 * A mark for each colour in each slot, and in the code as a whole: the player's notes, or what the solver knows. Each
 * line is the slot of a {@link Notes.Cell}.
 */
public record ColourGrid(
        List<Integer> lines, List<Face> colours, Map<Notes.Cell, PegMark> marks, Map<Notes.Cell, Share> shares) {
    /** Of the codes that fit, from 0 to 1. */
    public record Share(double value, String text) {}

    public ColourGrid {
        marks = Map.copyOf(marks);
    }

    public static List<Integer> lines(int slots, boolean withTwice) {
        return IntStream.concat(
                        withTwice ? IntStream.of(Notes.ANY_SLOT, Notes.TWICE) : IntStream.of(Notes.ANY_SLOT),
                        IntStream.range(0, slots))
                .boxed()
                .toList();
    }

    /** A colour that is crossed out of the code is crossed out of every slot that has no mark of its own. */
    public Optional<PegMark> markAt(Notes.Cell place) {
        return Optional.ofNullable(marks.get(place))
                .or(() -> Optional.ofNullable(marks.get(new Notes.Cell(Notes.ANY_SLOT, place.colour())))
                        .filter(PegMark.CROSSED::equals));
    }

    public static String title(int slot) {
        return slot >= 0
                ? Words.text("grid.slot", slot + 1)
                : Words.text(slot == Notes.TWICE ? "grid.twice" : "grid.anySlot");
    }

    public String spokenAt(Notes.Cell place) {
        String key = markAt(place)
                .map(mark -> mark == PegMark.SURE
                        ? "grid.sure"
                        : place.slot() == Notes.TWICE ? "grid.atMostOnce" : "grid.crossed")
                .orElse("grid.open");
        String spoken =
                Words.text(key, title(place.slot()), colours.get(place.colour()).name());
        return Optional.ofNullable(shares.get(place))
                .map(share -> Words.text("grid.share", spoken, share.text()))
                .orElse(spoken);
    }
}
