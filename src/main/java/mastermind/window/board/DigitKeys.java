package mastermind.window.board;

import java.util.Map;
import java.util.stream.Stream;
import mastermind.wording.Language;

/**
 * This class reads the top row of a keyboard that needs Shift for its digits. On Linux, JavaFX reports only the
 * character.
 */
public final class DigitKeys {
    /** This map gives what the keys 0 to 9 type without Shift, by the language of the keyboard. */
    private static final Map<String, String> ROWS = Map.of("fr", "à&é\"'(-è_ç", "cs", "é+ěščřžýáí", "sk", "é+ľščťžýáí");

    /** Other keyboards have keys of their own for these signs, so they do not show which keyboard is in use. */
    private static final String COMMON_SIGNS = "+'(-_";

    /** This is the top row of the system's language, or of the keyboard that an earlier key has shown. */
    private String row = ROWS.getOrDefault(Language.SYSTEM.getLanguage(), "");

    /** Returns the digit on the key that typed this character, or else the character. */
    public String digitOf(String typed) {
        if (typed.length() != 1) {
            return typed;
        }
        if (!row.contains(typed) && !COMMON_SIGNS.contains(typed)) {
            row = Stream.of("fr", "cs", "sk")
                    .map(ROWS::get)
                    .filter(keys -> keys.contains(typed))
                    .findFirst()
                    .orElse(row);
        }
        return row.contains(typed) ? String.valueOf(row.indexOf(typed)) : typed;
    }
}
