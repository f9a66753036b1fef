package mastermind.notation;

import java.util.Optional;
import java.util.OptionalInt;

/** What the user says about a text besides the text itself. {@code colours} is a count or a list, as in a header. */
public record Stated(Optional<Format> format, OptionalInt pegs, Optional<String> colours, boolean noRepeats) {
    public static final Stated NOTHING = new Stated(Optional.empty(), OptionalInt.empty(), Optional.empty(), false);
}
