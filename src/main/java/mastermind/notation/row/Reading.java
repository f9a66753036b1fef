package mastermind.notation.row;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import mastermind.notation.text.Line;
import mastermind.rules.FeedbackKind;

/** One way to read a line as a row. */
public record Reading(Line line, List<String> symbols, FeedbackGrammar.Written feedback) {
    /** No feedback is longer, so only this much of a line's end is tried as one. */
    private static final int LONGEST_FEEDBACK = 100;

    private static final Pattern TRAILER = Pattern.compile("\\s#\\s.*+$|(?<![\\s,;|])[\\s,;|]++$");
    private static final Pattern BEFORE_FEEDBACK =
            Pattern.compile("[\\s,;" + GuessGrammar.BRACKETS + GuessGrammar.DIVIDERS + "]");

    /** Every way to cut the line into a guess and a feedback, the longest feedback first. */
    public static List<Reading> all(Line line, GuessGrammar guesses, FeedbackKind rule) {
        String text = trimmed(line);
        List<Reading> readings = new ArrayList<>();
        for (int cut = Math.max(1, text.length() - LONGEST_FEEDBACK); cut < text.length(); cut++) {
            if (canStartFeedback(text, cut)) {
                String guess = text.substring(0, cut);
                String before = guess.stripTrailing();
                boolean divided =
                        !before.isEmpty() && GuessGrammar.DIVIDERS.indexOf(before.charAt(before.length() - 1)) >= 0;
                FeedbackGrammar.parse(text.substring(cut), divided, rule)
                        .ifPresent(feedback -> guesses.readings(guess)
                                .forEach(symbols -> readings.add(new Reading(line, symbols, feedback))));
            }
        }
        boolean hasSound = readings.stream()
                .anyMatch(reading ->
                        !reading.swallowsACount() && !reading.symbols().contains("?"));
        return readings.stream()
                .filter(reading -> !hasSound || !reading.swallowsACount())
                .distinct()
                .toList();
    }

    /**
     * Feedback of one word, as a question mark is, could leave a count at the end of the guess. That has happened if the
     * number stands alone after a label, as in "1122 | 1 ?", or beside pegs that are run together, as in "1122 1 ?".
     */
    private boolean swallowsACount() {
        boolean oneWord =
                feedback.notation() == FeedbackGrammar.Notation.SINGLE || feedback.black() == FeedbackGrammar.UNKNOWN;
        return oneWord && (pegs() == 1 || symbols.stream().anyMatch(symbol -> symbol.matches("(?!100$)\\d{3,}")));
    }

    /** The line without a remark or empty cells at its end, and with runs of white space made single. */
    static String trimmed(Line line) {
        return TRAILER.matcher(line.text().replaceAll("\\s++", " "))
                .replaceFirst("")
                .strip();
    }

    private static boolean canStartFeedback(String text, int cut) {
        char before = text.charAt(cut - 1);
        char first = text.charAt(cut);
        if (first == ' ') {
            return false;
        }
        if (before == '-') {
            // " -1" is a negative number, and "--" is a run of empty holes.
            return first != '-' && !(Character.isDigit(first) && cut > 1 && " ,;(".indexOf(text.charAt(cut - 2)) >= 0);
        }
        boolean afterEmoji =
                Character.isDigit(first) && (Character.isLowSurrogate(before) || "⚫⚪".indexOf(before) >= 0);
        boolean firstCircle = "●○".indexOf(first) >= 0 && "●○.·_".indexOf(before) < 0;
        return afterEmoji
                || firstCircle
                || BEFORE_FEEDBACK.matcher(String.valueOf(before)).matches();
    }

    public int pegs() {
        return symbols.size();
    }
}
