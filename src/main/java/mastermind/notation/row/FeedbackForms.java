package mastermind.notation.row;

import static java.lang.Math.max;
import static mastermind.notation.row.Patterns.all;
import static mastermind.notation.row.Patterns.has;
import static mastermind.notation.row.Patterns.is;
import static mastermind.notation.row.Patterns.replace;
import static mastermind.notation.row.Patterns.without;
import static mastermind.notation.row.Symbols.BRACKETS;
import static mastermind.rules.FeedbackKind.SLOTS;
import static mastermind.rules.FeedbackKind.WHOLE;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import mastermind.notation.text.KeysText;
import mastermind.notation.text.Numerals;
import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;

/**
 * This record reads feedback in each form that the manual lists. Every form is first rewritten as counts such as
 * {@code 1B2W}.
 *
 * @param pair the replacement that turns a bare pair of numbers into such counts
 */
public record FeedbackForms(FeedbackKind rule, String pair) {
    /** Green and yellow squares can be nothing but marks. */
    public static final String SQUARES = "[🟩🟨]";

    private static final int UNKNOWN = -1;
    private static final String PAIR =
            "(0|[1-9]\\d*+|\\?)(?:\\s*+[,;/:|]\\s*+|-|\\s*+-\\s++|\\s++|(?=\\?))(0|[1-9]\\d*+|\\?)\\.?";
    private static final String WHITE_KEYS = "w○⚪◯◦⬜";

    /**
     * Returns what the text means in each notation that it suits. It is {@code divided} if a divider shows where it
     * starts.
     */
    public Map<Notation, Feedback> read(String written, boolean divided) {
        String dashed = replace(written.toLowerCase(Locale.ROOT).replace("(s)", ""), "[" + BRACKETS + "]", " ")
                .strip();
        // A dash and a space at the start are a divider, except where dashes are the white key pegs.
        String text = without(dashed, "^-\\s++");
        boolean setOff = divided || !text.equals(dashed);
        String worded = text.equals("?")
                ? "?B"
                : is(text, "(?:(?:pico|fermi)[\\s,.!]*+)++")
                        ? keys(text, "f", "p")
                        : WordedFeedback.counts(text, "br", "wc");
        String paired =
                is(text, PAIR) && (rule == WHOLE || setOff || has(text, "[?/]")) ? replace(text, PAIR, pair) : "";
        // A word for no key pegs, a total alone and a question mark are at home in any notation.
        String anywhere = is(worded + paired, "0B|\\d++T|.*\\?.*") ? worded + paired : "";
        Map<Notation, Feedback> forms = new EnumMap<>(Notation.class);
        for (Notation notation : rule == SLOTS ? List.of(Notation.MARKS) : List.of(Notation.values())) {
            String counts = switch (notation) {
                case MARKS -> "";
                case WORDED -> worded;
                case LETTERED -> WordedFeedback.counts(text, "ashe", "b");
                case PAIR -> paired;
                case SINGLE ->
                    rule.isOneCount() && is(text, "(?:0|[1-9]\\d?)(?:\\s*+(?:correct|right))?\\.?")
                            ? without(text, "\\D") + "B"
                            : "";
                case KEY_PEGS -> keyPegs(text, "b●⚫⬤•⬛", WHITE_KEYS, setOff);
                case X_AND_O -> keyPegs(text, "x", "o", setOff);
                case O_AND_X -> keyPegs(text, "o", "x", setOff);
                case RED_AND_WHITE -> keyPegs(text, "r🔴", WHITE_KEYS, setOff);
                case SIGNS -> signs(dashed);
                case SIGNS_AFTER_DASH -> dashed.equals("-") ? "0B" : text.equals(dashed) ? "" : signs(text);
                case SIGNED ->
                    is(text, "(?:\\+\\d++(?:[\\s,/]*+-\\d++)?|-\\d++(?:[\\s,/]*+\\+\\d++)?)\\.?")
                            ? replace(replace(text, "\\+(\\d++)", "$1B"), "-(\\d++)", "$1W")
                            : "";
            };
            feedback(counts.isEmpty() ? anywhere : counts).ifPresent(said -> forms.put(notation, said));
        }
        marks(dashed).or(() -> marks(text)).ifPresent(said -> forms.put(Notation.MARKS, said));
        return forms;
    }

    /**
     * Returns the counts for a row of key pegs, or an empty string if the text is not one. Key pegs that could also be
     * colours must stand in one run or all apart, unless a divider shows where they start.
     */
    private static String keyPegs(String written, String black, String white, boolean divided) {
        String text = divided ? replace(written, "\\b(?:(b)lack|(w)hite|(r)ed)\\b[,;]?", "$1$2$3") : written;
        String key = "[" + black + white + ".·_…-]";
        return is(text, divided || has(text, "[●○◯⬤•◦]") ? "(?:" + key + "[\\s,;]*+)++" : runOf(key))
                ? keys(text, black, white)
                : "";
    }

    private static String signs(String text) {
        return is(text, "(?!$)(?:[+-]*+|(?:\\+\\s?)*+(?:-\\s?)*+)[._·\\s]*+") ? keys(text, "+", "-") : "";
    }

    private static String keys(String text, String black, String white) {
        return all(text, "[" + black + "]").size() + "B"
                + all(text, "[" + white + "]").size() + "W";
    }

    private static String runOf(String mark) {
        return mark + "++|" + mark + "(?:[\\s,;]++" + mark + ")++";
    }

    /**
     * Reads the text as a mark for each slot. An ellipsis counts as three full stops, since a keyboard may have joined
     * them.
     */
    private Optional<Feedback> marks(String text) {
        String marks =
                replace(replace(replace(text.replace("…", "..."), "[bg🟩]", "B"), "[wy🟨]", "W"), "[-_·⬛⬜]", ".");
        boolean meant = (rule == SLOTS || has(text, SQUARES)) && is(marks, runOf("[BW.]")) && !has(text, "^- [^-]");
        return meant ? KeysText.feedback(without(marks, "[\\s,;]"), rule) : Optional.empty();
    }

    /**
     * Returns the feedback for counts such as {@code 1B2W}. A count that is left out is 0, unless a total or a question
     * mark stands beside it. Whites alone, and counts that disagree, give nothing.
     */
    private static Optional<Feedback> feedback(String counts) {
        int black = count(counts, "B");
        int white = count(counts, "W");
        int total = count(counts, "T");
        if (has(counts, "\\dT") && max(black, white) != UNKNOWN) {
            int placed = black == UNKNOWN ? total - white : black;
            return placed < 0 || placed > total || (white != UNKNOWN && placed + white != total)
                    ? Optional.empty()
                    : Optional.of(Feedback.of(placed, total - placed));
        }
        String strict = has(counts, "\\dT") ? "total " + total : (black + " " + white).replace("-1", "?");
        return counts.isEmpty() ? Optional.empty() : KeysText.feedback(strict, WHOLE);
    }

    private static int count(String counts, String letter) {
        return all(counts, "\\d++(?=" + letter + ")").stream()
                .map(Numerals::valueOf)
                .findFirst()
                .orElse(has(counts, "[T?]") ? UNKNOWN : 0);
    }
}
