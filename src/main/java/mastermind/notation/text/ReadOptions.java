package mastermind.notation.text;

import java.util.Optional;
import java.util.OptionalInt;

/**
 * This record holds what the user says about a text, apart from the text itself.
 *
 * @param colours a count or a list of colours, written as in a header
 */
public record ReadOptions(Optional<Format> format, OptionalInt pegs, Optional<String> colours, StatedRules rules) {
    public static final ReadOptions NOTHING =
            new ReadOptions(Optional.empty(), OptionalInt.empty(), Optional.empty(), StatedRules.NOTHING);
}
