package mastermind.window.parts;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A card is one thing that the window says, with what can be done about it. Only its body scrolls.
 *
 * @param palette gives the pegs that its text holds
 * @param spotlight what the card speaks of on the board
 * @param tall whether the card needs the room of the notes too
 */
public record Card(
        String id,
        Palette palette,
        Tone tone,
        List<Part> head,
        List<Part> body,
        List<Part> foot,
        Spotlight spotlight,
        boolean tall) {
    /** Returns all its parts, at any depth, in the order in which they are read. */
    public Stream<Part> parts() {
        return Stream.of(head, body, foot).flatMap(List::stream).flatMap(Part::flattened);
    }

    /** Returns all its text, with each peg by its name, for a screen reader. */
    public String spoken() {
        return parts().filter(part -> part instanceof Part.Text || part.hasStyle("title"))
                .map(part -> palette.sentence(part.label()).spoken())
                .collect(Collectors.joining("\n"));
    }
}
