package mastermind.notation.text;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Text that cannot be read as a game. It carries facts; {@code wording} turns them into a sentence. */
public final class BadInput extends Exception {
    /** The line of a problem that belongs to no line. */
    public static final int NO_LINE = 0;

    private static final int LONGEST_QUOTE = 60;

    private final long line;
    private final InputProblem problem;
    private final List<Object> details;
    private final List<BadInput> later;
    private final List<Note> notes;

    public BadInput(long line, InputProblem problem, Object... details) {
        this(
                line,
                problem,
                Arrays.stream(details)
                        .map(detail -> detail instanceof String text ? quotable(text) : detail)
                        .toList(),
                List.of(),
                List.of());
    }

    private BadInput(long line, InputProblem problem, List<Object> details, List<BadInput> later, List<Note> notes) {
        super(problem + " at line " + line, null, false, false);
        this.line = line;
        this.problem = problem;
        this.details = details;
        this.later = later;
        this.notes = notes;
    }

    /** The faults of one text, of which there must be some, led by the earliest. The notes are of what was read before it failed. */
    public static BadInput of(List<BadInput> faults, List<Note> notes) {
        List<BadInput> sorted =
                faults.stream().sorted(Comparator.comparingLong(BadInput::line)).toList();
        BadInput first = sorted.get(0);
        return new BadInput(first.line, first.problem, first.details, sorted.subList(1, sorted.size()), notes);
    }

    /** This fault, and those of later lines. */
    public List<BadInput> all() {
        return Stream.concat(Stream.of(this), later.stream()).toList();
    }

    public List<Note> notes() {
        return notes;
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
