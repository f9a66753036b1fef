package mastermind.notation.row;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import mastermind.notation.text.Line;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Rules;

/** One way to read a line as a row. */
public record Reading(Line line, List<String> symbols, WrittenFeedback feedback, Boundary boundary) {
    /** How well the line itself shows that the guess ends where this reading ends it. */
    public enum Boundary {
        CLEAR,
        /** Nothing shows it. */
        OPEN,
        /** The last number stands apart, as if it were the only count. */
        BEFORE_LONE_COUNT,
        /** The line is divided more strongly before this place. */
        DOUBTFUL
    }

    /** No feedback is longer, so only this much of a line's end is tried as one. */
    private static final int LONGEST_FEEDBACK = 160;

    private static final Pattern WIDE_GAP = Pattern.compile("\\s{2,}+");
    private static final Pattern TRAILER = Pattern.compile("\\s#\\s.*+$|(?<![\\s,;|])[\\s,;|]++$");
    private static final String BEFORE_FEEDBACK = " \t,;" + GuessGrammar.BRACKETS + GuessGrammar.DIVIDERS;
    private static final Pattern LONG_NUMBER = Pattern.compile("\\d{3}");
    private static final Pattern STRONG_GAP = Pattern.compile("\\t|\\s[|:=-]|[|:=]\\s");

    /** Every way to cut the line into a guess and a feedback, the longest feedback first. A guess that is too long ends the search. */
    public static List<Reading> all(Line line, GuessGrammar guesses, FeedbackKind rule) {
        String text = trimmed(line);
        List<Reading> readings = new ArrayList<>();
        for (int cut = Math.max(1, text.length() - LONGEST_FEEDBACK); cut < text.length(); cut++) {
            List<Reading> found = canStartFeedback(text, cut)
                    ? cutAt(line, text.substring(0, cut), text.substring(cut), guesses, rule)
                    : List.of();
            readings.addAll(found);
            if (!found.isEmpty() && found.stream().allMatch(reading -> reading.pegs() > Rules.MAX_PEGS + 1)) {
                break;
            }
        }
        // In "2155 | Well placed: 0" the number is the guess, and no label before the letters W, e, l and l.
        if (readings.stream()
                .anyMatch(reading -> reading.boundary() == Boundary.CLEAR
                        && reading.feedback().notation() == Notation.WORDED
                        && guesses.isPlausible(reading.symbols()))) {
            readings.removeIf(reading -> reading.boundary() == Boundary.DOUBTFUL);
        }
        boolean hasSound = readings.stream()
                .anyMatch(reading ->
                        !reading.swallowsACount() && !reading.symbols().contains("?"));
        return readings.stream()
                .filter(reading -> !hasSound || !reading.swallowsACount())
                .distinct()
                .toList();
    }

    /** Whether the line can be read as a row of known colours, and so is no heading, whatever its words. */
    static boolean couldBeRow(Line line) {
        String unnumbered = line.text().replaceFirst("(?i)^\\s*+guess\\s*+\\d++\\s", "");
        return !unnumbered.matches("(?i).*\\b(?:code|" + RowWords.NAMES + ")\\b.*")
                && all(line.with(unnumbered), GuessGrammar.ANY, FeedbackKind.WHOLE).stream()
                        .map(Reading::symbols)
                        .anyMatch(GuessGrammar.ANY::isPlausible);
    }

    /** Every way to read the line as feedback and nothing else, such as belongs to the guess on the line above. */
    public static List<WrittenFeedback> feedbackAlone(Line line, FeedbackKind rule) {
        return line.text().strip().length() > LONGEST_FEEDBACK
                ? List.of()
                : all(line.with("x y | " + line.text()), GuessGrammar.ANY, rule).stream()
                        .filter(reading -> reading.symbols().equals(List.of("x", "y"))
                                && reading.feedback().keys() <= Rules.MAX_PEGS)
                        .map(Reading::feedback)
                        .toList();
    }

    private static List<Reading> cutAt(
            Line line, String before, String after, GuessGrammar guesses, FeedbackKind rule) {
        String end = before.stripTrailing();
        boolean divided = !end.isEmpty() && GuessGrammar.DIVIDERS.indexOf(end.charAt(end.length() - 1)) >= 0;
        // In "blue-red-white" the dashes part the pegs.
        boolean betweenNames =
                divided && before.matches(".*\\p{L}-") && after.matches("(?i)(?:black|white|red)\\b\\D*");
        List<WrittenFeedback> feedbacks = FeedbackGrammar.parse(after, divided && !betweenNames, rule);
        if (feedbacks.isEmpty()) {
            return List.of();
        }
        String guess = guesses.bare(before);
        String gap = before.substring(before.lastIndexOf(guess) + guess.length());
        boolean marked = !gap.matches("[,;]? ?")
                || (!gap.isBlank() && !guess.contains(gap.strip()))
                || after.matches("[(\\[{].*")
                || guess.matches(".*[)\\]}\"”]");
        boolean dashed = end.endsWith("-");
        // In "4126: 1 1 0 0" the number that passes for a label is the guess.
        boolean lostGuess = LONG_NUMBER
                .matcher(before.substring(0, before.lastIndexOf(guess)))
                .find();
        return guesses.readings(before).stream()
                .flatMap(symbols -> feedbacks.stream()
                        .filter(feedback -> !dashed || !feedback.notation().isSigns())
                        .filter(feedback -> feedback.notation() != Notation.MARKS || !before.endsWith("-"))
                        .map(feedback -> new Reading(
                                line,
                                symbols,
                                feedback,
                                lostGuess
                                        ? Boundary.DOUBTFUL
                                        : marked || feedback.notation() == Notation.WORDED
                                                ? Boundary.CLEAR
                                                : boundary(guess, symbols, after))))
                .toList();
    }

    /** Where only a space or a comma stands before the feedback. Numbers of two digits are often padded, so their gaps say nothing. */
    private static Boundary boundary(String guess, List<String> symbols, String feedback) {
        if (GuessGrammar.words(guess).size() == 1) {
            return symbols.size() > 1 ? Boundary.CLEAR : Boundary.OPEN;
        }
        boolean figures = GuessGrammar.kindOf(symbols.get(0)) == GuessGrammar.Kind.NUMBER;
        if (figures != Character.isDigit(feedback.charAt(0))) {
            return figures || feedback.matches("[\\d?].*") ? Boundary.CLEAR : Boundary.OPEN;
        }
        boolean padded = symbols.stream().anyMatch(symbol -> symbol.length() > 1);
        if (figures && STRONG_GAP.matcher(feedback).find()) {
            return Boundary.BEFORE_LONE_COUNT;
        }
        return figures && !padded && guess.matches("(?=.* ).*\t.*") ? Boundary.DOUBTFUL : Boundary.OPEN;
    }

    /**
     * Feedback of one word, as a question mark is, could leave a count at the end of the guess. That has happened if the
     * number stands alone after a label, as in "1122 | 1 ?", or beside pegs that are run together, as in "1122 1 ?".
     */
    private boolean swallowsACount() {
        boolean oneWord = feedback.notation() == Notation.SINGLE
                || feedback.notation() == Notation.ZERO
                || feedback.count(CountWord.BLACK) == WrittenFeedback.UNKNOWN;
        return oneWord && (pegs() == 1 || symbols.stream().anyMatch(symbol -> symbol.matches("(?!100$)\\d{3,}")));
    }

    /** The line without a remark or empty cells at its end, and with each wide gap as one tab. */
    static String trimmed(Line line) {
        return TRAILER.matcher(WIDE_GAP.matcher(line.text()).replaceAll("\t"))
                .replaceFirst("")
                .strip();
    }

    private static boolean canStartFeedback(String text, int cut) {
        char before = text.charAt(cut - 1);
        char first = text.charAt(cut);
        if (Character.isWhitespace(first)) {
            return false;
        }
        if (before == '-') {
            // " -1" is a negative number, and "--" is a run of empty holes.
            return first != '-'
                    && !(Character.isDigit(first) && cut > 1 && " \t,;(".indexOf(text.charAt(cut - 2)) >= 0);
        }
        boolean afterEmoji =
                Character.isDigit(first) && (Character.isLowSurrogate(before) || "⚫⚪".indexOf(before) >= 0);
        boolean firstCircle = "●○".indexOf(first) >= 0 && "●○.·_".indexOf(before) < 0;
        boolean firstSquare = "🟩🟨⬛⬜".indexOf(first) >= 0 && Character.isLetterOrDigit(before);
        return afterEmoji || firstCircle || firstSquare || BEFORE_FEEDBACK.indexOf(before) >= 0;
    }

    public int pegs() {
        return symbols.size();
    }

    public boolean hasAMarkForEachPeg() {
        return feedback.marks().slots() == pegs();
    }

    /** The last characters of the line, one for each peg, without spaces. */
    String trimmedEnd() {
        String text = trimmed(line).replaceAll("\\s", "");
        return text.substring(Math.max(0, text.length() - pegs()));
    }

    boolean hasTooManyKeys() {
        return feedback.keys() > pegs();
    }

    public Reading on(Line other) {
        return new Reading(other, symbols, feedback, boundary);
    }

    public Reading with(WrittenFeedback changed) {
        return new Reading(line, symbols, changed, boundary);
    }
}
