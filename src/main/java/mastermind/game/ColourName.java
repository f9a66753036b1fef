package mastermind.game;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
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

    private static final Map<String, ColourName> BY_WORD = index(ColourName::word);
    private static final Map<String, ColourName> BY_INITIAL = index(ColourName::initial);
    private static final Map<String, ColourName> BY_EMOJI = index(ColourName::emoji);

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
        return Optional.ofNullable(BY_WORD.get(word.equalsIgnoreCase("gray") ? "grey" : word));
    }

    public static Optional<ColourName> byInitial(String initial) {
        return Optional.ofNullable(BY_INITIAL.get(initial));
    }

    public static Optional<ColourName> byEmoji(String emoji) {
        return Optional.ofNullable(BY_EMOJI.get(emoji));
    }

    private static Map<String, ColourName> index(Function<ColourName, String> spelling) {
        Map<String, ColourName> index = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (ColourName name : values()) {
            index.put(spelling.apply(name), name);
        }
        index.remove("");
        return index;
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
