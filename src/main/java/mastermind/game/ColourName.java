package mastermind.game;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * These are the colours that the program knows by name, so that a text need not list them. The first ten make up the
 * palette, in its order.
 */
public enum ColourName {
    RED(0xd3323a, "R", "🔴", "rouge rot rojo rosso rood vermelho 红 红色"),
    GREEN(0x1b8446, "G", "🟢", "vert grün gruen verde groen 绿 绿色"),
    BLUE(0x2a66dc, "B", "🔵", "bleu blau azul blu blauw 蓝 蓝色"),
    YELLOW(0xf7d132, "Y", "🟡", "jaune gelb amarillo giallo geel amarelo 黄 黄色"),
    ORANGE(0xf78f1e, "O", "🟠", "naranja arancione oranje laranja 橙 橙色"),
    PURPLE(0x8a44cc, "P", "🟣", "lila morado viola paars roxo 紫 紫色"),
    WHITE(0xf7f5ef, "W", "⚪", "blanc weiß weiss blanco bianco wit branco 白 白色"),
    BLACK(0x26262b, "K", "⚫", "noir schwarz negro nero zwart preto 黑 黑色"),
    BROWN(0x80502b, "N", "🟤", "brun marron braun marrón marrone bruin 棕 棕色"),
    CYAN(0x3fd0e0, "C", "", ""),
    PINK(0xf78fc0, "", "", "rose rosa roze 粉 粉色"),
    GREY(0x8e8e93, "", "", "gris grau grigio grijs 灰 灰色"),
    MAGENTA(0xc2189b),
    VIOLET(0xc58af0),
    INDIGO(0x45269b),
    TEAL(0x0d7a7d),
    TURQUOISE(0x36d6b5),
    LIME(0x9be22e),
    NAVY(0x1b2a6b),
    MAROON(0x761a24),
    OLIVE(0x6f711a),
    GOLD(0xd4a417),
    SILVER(0xb4b9c2),
    BEIGE(0xecdcb4),
    TAN(0xc99e6c),
    AQUA(0x8cf2f2),
    FUCHSIA(0xff5ce1),
    CRIMSON(0xb0123c),
    LAVENDER(0xd3c8f7),
    CORAL(0xff8566);

    private static final Map<String, ColourName> BY_WORD = index(ColourName::word);
    private static final Map<String, ColourName> BY_INITIAL = index(ColourName::initial);
    private static final Map<String, ColourName> BY_EMOJI = index(ColourName::emoji);

    private final int paint;
    private final String initial;
    private final String emoji;
    private final String translations;

    ColourName(int paint) {
        this(paint, "", "", "");
    }

    ColourName(int paint, String initial, String emoji, String translations) {
        this.paint = paint;
        this.initial = initial;
        this.emoji = emoji;
        this.translations = translations;
    }

    public static Optional<ColourName> byWord(String word) {
        return Optional.ofNullable(BY_WORD.get(word.equalsIgnoreCase("gray") ? "grey" : word));
    }

    /**
     * Returns the colour that has this name in English or in one of a few other languages. A foreign name is enough to
     * paint a listed colour, but no reader infers a list of colours from it.
     */
    static Optional<ColourName> inAnyLanguage(String word) {
        return byWord(word)
                .or(() -> Arrays.stream(values())
                        .filter(name ->
                                Arrays.asList(name.translations.split(" ")).contains(word.toLowerCase(Locale.ROOT)))
                        .findFirst());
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

    public int paint() {
        return paint;
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Returns the colour's initial, or an empty string if the colour is not in the palette. */
    public String initial() {
        return initial;
    }

    /** Returns the colour's circle emoji, or an empty string if it has none. */
    public String emoji() {
        return emoji;
    }

    public boolean isInPalette() {
        return !initial.isEmpty();
    }
}
