package mastermind.notation.text;

import java.util.Locale;

/** How a constant is written in a file or a key: SET_ASIDE is {@code set-aside}. */
public final class Spelling {
    private Spelling() {}

    public static String of(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
