package mastermind.window.files;

import java.util.Objects;
import java.util.Optional;
import mastermind.notation.text.Spelling;

/** The games on the Examples menu. Each is a file in {@code assets/examples}. */
public enum Example {
    KNUTH,
    ONE_SLIP,
    CHANGED_SECRET,
    SWAPPED_KEYS,
    OTHER_RULE,
    BULLS_AND_COWS,
    CONTEST;

    Source source() {
        String file = Spelling.of(this) + ".txt";
        return new Source(
                file,
                () -> Objects.requireNonNull(Example.class.getResourceAsStream("/mastermind/assets/examples/" + file)),
                Optional.empty(),
                Optional.empty());
    }
}
