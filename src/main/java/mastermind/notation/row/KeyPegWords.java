package mastermind.notation.row;

import mastermind.notation.text.Numerals;

/** These patterns are the one table of what people call the counts, in rows, headings and titles alike. */
public final class KeyPegWords {
    private static final String PLACE = "(?:place|position|spot|slot|location)s?";

    /** Many of these hold a word of {@link #BLACK}, so they must be sought first. */
    public static final String WHITE =
            word("whites?|cows?|balls?|blows?|bites?|partials?|near|pico|mis-?placed|out of (?:place|position)"
                    + "|(?:wrongly|incorrectly|badly|wrong|not (?:well|correctly))[ -](?:placed|positioned)|(?:not in (?:the |its |their )?(?:right |correct )?|wrong |incorrect )"
                    + PLACE);

    public static final String BLACK = word(
            "blacks?|reds?|bulls?|strikes?|hits?|eats?|exacts?|fermi|spot on|in (?:its |their )?(?:own )?(?:place|position)s?"
                    + "|(?:(?:well|correctly|rightly|right|properly)[ -])?(?:placed|positioned)|(?:right|correct) "
                    + PLACE);

    public static final String ANY = WHITE + "|" + BLACK + "|" + word("total|correct|right");
    public static final String NUMBERS = String.join("|", Numerals.WORDS);

    private KeyPegWords() {}

    static String word(String choices) {
        return "(?<!\\p{L})(?i:" + choices + ")(?!\\p{L})";
    }
}
