package mastermind.notation;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** The colours that need no list. The first ten are the palette, in its order. */
public enum ColourName {
    RED("R", "🔴"),
    GREEN("G", "🟢"),
    BLUE("B", "🔵"),
    YELLOW("Y", "🟡"),
    ORANGE("O", "🟠"),
    PURPLE("P", "🟣"),
    WHITE("W", "⚪"),
    BLACK("K", "⚫"),
    BROWN("N", "🟤"),
    CYAN("C", ""),
    PINK,
    GREY,
    MAGENTA,
    VIOLET,
    INDIGO,
    TEAL,
    TURQUOISE,
    LIME,
    NAVY,
    MAROON,
    OLIVE,
    GOLD,
    SILVER,
    BEIGE,
    TAN,
    AQUA,
    FUCHSIA,
    CRIMSON,
    LAVENDER,
    CORAL;

    private final String initial;
    private final String emoji;

    ColourName() {
        this("", "");
    }

    ColourName(String initial, String emoji) {
        this.initial = initial;
        this.emoji = emoji;
    }

    public static Optional<ColourName> byWord(String word) {
        return find(ColourName::word, word.equalsIgnoreCase("gray") ? "grey" : word);
    }

    public static Optional<ColourName> byInitial(String initial) {
        return find(ColourName::initial, initial);
    }

    public static Optional<ColourName> byEmoji(String emoji) {
        return find(ColourName::emoji, emoji);
    }

    private static Optional<ColourName> find(Function<ColourName, String> spelling, String text) {
        return Arrays.stream(values())
                .filter(name -> !text.isEmpty() && spelling.apply(name).equalsIgnoreCase(text))
                .findFirst();
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Empty past the palette. */
    public String initial() {
        return initial;
    }

    /** Empty where there is no coloured circle. */
    public String emoji() {
        return emoji;
    }

    public boolean isInPalette() {
        return !initial.isEmpty();
    }
}
