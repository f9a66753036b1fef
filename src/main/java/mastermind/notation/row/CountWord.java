package mastermind.notation.row;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The one table of what people call the counts, in rows, headings and titles alike. Earlier constants are tried first. */
public enum CountWord {
    WHITE(
            "whites?|cows?|balls?|blows?|bites?|partials?|near|pico|mis-?placed|(?:wrongly|incorrectly|badly|wrong|not (?:well|correctly))[ -](?:placed|positioned)"
                    + "|out of (?:place|position)|not in (?:the |its |their )?(?:right |correct )?" + Parts.PLACE
                    + "|(?:wrong|incorrect) " + Parts.PLACE,
            "wc"),
    BLACK(
            "blacks?|reds?|bulls?|strikes?|hits?|eats?|exacts?|fermi|spot on|(?:(?:well|correctly|rightly|right|properly)[ -])?(?:placed|positioned)"
                    + "|in (?:its |their )?(?:own )?(?:place|position)s?|(?:right|correct) " + Parts.PLACE,
            "r"),
    TOTAL("total", ""),
    /** Some mean the total by this, and some the whites. It is clear only beside a word for the place. */
    RIGHT_COLOUR("(?:right|correct) colou?rs?", ""),
    /** The total beside a word for the blacks. Alone, it could be either. */
    CORRECT("correct|right", ""),
    /** Black, as A, strike, hit and eat are. A file that uses one of them means white by B. */
    BEFORE_B("(?!)", "ashe"),
    B("(?!)", "b");

    private static final class Parts {
        static final String PLACE = "(?:place|position|spot|slot|location)s?";
    }

    /** Matches any of them in lower-case text; {@link #of} then says which. */
    static final String ANY = Stream.of(values())
            .map(word -> "(?<" + word.group() + ">" + word.words
                    + (word.letters.isEmpty() ? "" : "|[" + word.letters + "]") + ")")
            .collect(Collectors.joining("|", "(?:", ")(?!\\p{L})"));

    private static final Pattern IN_PROSE = Pattern.compile(
            Stream.of(values()).map(CountWord::inProse).collect(Collectors.joining("|")), Pattern.CASE_INSENSITIVE);

    private final String words;
    private final String letters;

    CountWord(String words, String letters) {
        this.words = words;
        this.letters = letters;
    }

    /** The word that a pattern with {@link #ANY} in it has just matched, if it was one. */
    static Optional<CountWord> of(Matcher matched) {
        return Stream.of(values())
                .filter(word -> matched.start(word.group()) >= 0)
                .findFirst();
    }

    /** A pattern for its words, without the single letters, which mean nothing in prose. */
    public String inProse() {
        return "\\b(?:" + words + ")\\b";
    }

    /** Whether the text has a word for any count. */
    public static boolean isIn(String text) {
        return IN_PROSE.matcher(text).find();
    }

    private String group() {
        return name().replace("_", "");
    }
}
