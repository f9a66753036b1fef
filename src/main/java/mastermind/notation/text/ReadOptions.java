package mastermind.notation.text;

import java.util.Optional;
import java.util.OptionalInt;

/** What the user says about a text besides the text itself. {@code colours} is a count or a list, as in a header. */
public record ReadOptions(Optional<Format> format, OptionalInt pegs, Optional<String> colours, StatedRules rules) {
    public static final ReadOptions NOTHING =
            new ReadOptions(Optional.empty(), OptionalInt.empty(), Optional.empty(), StatedRules.NOTHING);
}
