package mastermind.notation.text;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * This is thrown for text that cannot be read as a game. It carries only facts, which the package {@code wording} turns
 * into a sentence.
 */
public final class BadInput extends Exception {
    /** A problem that belongs to no line has this number. */
    public static final int NO_LINE = 0;

    private static final int LONGEST_QUOTE = 60;

    private final long line;
    private final InputProblem problem;
    private final List<Object> details;
    private final String written;
    private final List<BadInput> later;

    public BadInput(long line, InputProblem problem, Object... details) {
        this(
                line,
                problem,
                Arrays.stream(details)
                        .map(detail -> detail instanceof String text ? quotable(text) : detail)
                        .toList(),
                "",
                List.of());
    }

    private BadInput(long line, InputProblem problem, List<Object> details, String written, List<BadInput> later) {
        super(problem + " at line " + line, null, false, false);
        this.line = line;
        this.problem = problem;
        this.details = details;
        this.written = written;
        this.later = later;
    }

    /** Joins the faults of one text into one exception, in the order of their lines. The list must not be empty. */
    public static BadInput of(List<BadInput> faults) {
        List<BadInput> sorted =
                faults.stream().sorted(Comparator.comparingLong(BadInput::line)).toList();
        BadInput first = sorted.get(0);
        return new BadInput(first.line, first.problem, first.details, first.written, sorted.subList(1, sorted.size()));
    }

    BadInput quoting(String text) {
        return new BadInput(line, problem, details, text.strip(), later);
    }

    /** Returns this fault, and those of later lines. */
    public List<BadInput> all() {
        return Stream.concat(Stream.of(this), later.stream()).toList();
    }

    /** Returns the start of the text, made {@link #printable}. */
    public static String quotable(String text) {
        boolean cut = text.codePointCount(0, text.length()) > LONGEST_QUOTE;
        return printable(cut ? text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "..." : text);
    }

    /** Returns the text with spaces in place of control and format characters, which a terminal might act on. */
    public static String printable(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Cf}]", " ");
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

    /** Returns the line as it was written, or an empty text where the reader held no whole line. */
    public String written() {
        return written;
    }
}
