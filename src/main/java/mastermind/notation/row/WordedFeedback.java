package mastermind.notation.row;

import static mastermind.notation.row.KeyPegWords.word;
import static mastermind.notation.row.Patterns.all;
import static mastermind.notation.row.Patterns.has;
import static mastermind.notation.row.Patterns.is;
import static mastermind.notation.row.Patterns.matcher;
import static mastermind.notation.row.Patterns.replace;
import static mastermind.notation.row.Patterns.without;

import java.util.Locale;
import mastermind.notation.text.Numerals;

/**
 * This class rewrites feedback in words, from "1b2w" to "Two numbers are correct, one well placed", as counts such as
 * {@code 2T1B}. B stands for the blacks, W for the whites and T for the total. Every word must be known.
 */
public final class WordedFeedback {
    private static final String NOUNS = "numbers?|digits?|letters?|colou?rs?|pegs?|pins?|elements?";
    private static final String NO_KEYS =
            "[._·…]{2,}+|(?:none|nothing|out|bagels?|(?:no|0) (?:key )?(?:pegs?|pins?)|no(?: match(?:es)?)?|all (?:(?:the )?(?:"
                    + NOUNS + ") )?(?:are )?(?:wrong|incorrect))[.!]?";
    private static final String PUNCTUATION =
            "(?<=\\p{L})(?: ?[:=]| ?- |-(?=\\d++ ?\\p{L}))|(?<=\\d) ?[x×](?= ?\\p{L})|[,;/&+|.!]";

    /** These words add nothing to the counts. An apostrophe has become a space before they are sought, as in "it s". */
    private static final String FILLERS = word(
            NOUNS
                    + "|(?:it|that) s|they re|(?:all|(?:an)?other)(?= \\d)|that|just|though|however|and|but|with|plus|key|is|are|in|at|on(?= (?:the|its|their))|the|its|their|of|them|which|these|only|also|more|they|it");

    private WordedFeedback() {}

    /**
     * Returns the counts of a text in lower case, or an empty string. The single letters for black and for white are
     * given.
     */
    static String counts(String text, String black, String white) {
        if (is(text, NO_KEYS)) {
            return "0B";
        }
        String counts = without(rewritten(text, black, white), " ++(?!\\d)|(?<![\\d ]) ++");
        // "Correct" adds nothing beside a word for the place, and "both" speaks of those that were just called correct.
        counts = replace(replace(counts, "C*+([BW])C*+", "$1"), "C(?:both|all)([BW])", "$1");
        counts = is(counts, "[A-Z].*") ? replace(counts, "([A-Z])([\\d?]++)", "$2$1") : counts;
        // "Correct" means the total only beside the blacks: "two correct, one misplaced" may be two key pegs or three.
        counts = counts.equals("0C")
                ? "0B"
                : has(counts, "B") && !has(text, "(?:right|correct) colo") ? counts.replace('C', 'T') : counts;
        boolean leavesWhitesOpen = has(text, "none|nothing|neither")
                && has(text, KeyPegWords.BLACK + "|" + KeyPegWords.WHITE)
                && is(counts, "0.");
        return is(counts, "(?!.*([A-Z]).*\\1)(?:(?:\\d++|\\?)[BWT])++") && !leavesWhitesOpen ? counts : "";
    }

    /** Returns the first word of the text that is no part of any feedback in words, or else the whole text. */
    public static String firstUnknownWord(String text) {
        String left = rewritten(text.toLowerCase(Locale.ROOT), "br", "wc");
        return all(text, "\\p{L}++").stream()
                .filter(word -> all(left, "\\p{L}++").contains(word.toLowerCase(Locale.ROOT)))
                .findFirst()
                .orElse(text);
    }

    private static String rewritten(String written, String black, String white) {
        String text = replace(replace(written, PUNCTUATION, " "), "\\s++", " ");
        text = replace(replace(text, KeyPegWords.WHITE, "W"), KeyPegWords.BLACK, "B");
        text = replace(replace(text, word("total"), "T"), word("correct|right"), "C");
        text = matcher(text, word(KeyPegWords.NUMBERS))
                .replaceAll(number -> String.valueOf(Numerals.WORDS.indexOf(number.group())));
        text = replace(text, "(?<=\\d.{1,99})" + word("(?:an)?other(?: 1|(?! \\d))"), "1");
        text = replace(replace(text, word("no|none|nothing|neither"), "0"), FILLERS, " ");
        return replace(replace(text, word("(?-i)[" + black + "]"), "B"), word("(?-i)[" + white + "]"), "W");
    }
}
