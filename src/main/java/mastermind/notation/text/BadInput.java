package mastermind.notation.text;

import java.util.Arrays;
import java.util.List;

/** Text that cannot be read as a game. It carries facts; {@code wording} turns them into a sentence. */
public final class BadInput extends Exception {
    /** The line of a problem that belongs to no line. */
    public static final int NO_LINE = 0;

    private static final int LONGEST_QUOTE = 60;

    private final long line;
    private final InputProblem problem;
    private final List<Object> details;

    public BadInput(long line, InputProblem problem, Object... details) {
        super(problem + " at line " + line, null, false, false);
        this.line = line;
        this.problem = problem;
        this.details = Arrays.stream(details)
                .map(detail -> detail instanceof String text ? quotable(text) : detail)
                .toList();
    }

    /** Short, and free of anything that could steer a terminal. */
    public static String quotable(String text) {
        boolean cut = text.codePointCount(0, text.length()) > LONGEST_QUOTE;
        String start = cut ? text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "..." : text;
        return start.replaceAll("[\\p{Cc}\\p{Cf}]", " ");
    }

    public long line() {
        return line;
    }

    public InputProblem problem() {
        return problem;
    }

    public List<Object> details() {
        return details;
    }
}
