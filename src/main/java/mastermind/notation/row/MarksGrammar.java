package mastermind.notation.row;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.Line;
import mastermind.notation.text.Note;
import mastermind.rules.Marks;

/** A mark for each slot, in letters or squares: {@code .WB.}, {@code -YG-} or a line of a word game's result. */
public final class MarksGrammar {
    private static final String BLACK = "[bg🟩]";
    private static final String WHITE = "[wy🟨]";
    private static final String NONE = "[-._·⬛⬜]";
    private static final String MARK = "(?:" + BLACK + "|" + WHITE + "|" + NONE + ")";

    /** They stand in one run or all apart, so that a dash before a run is a divider. */
    private static final Pattern MARKS = Pattern.compile(MARK + "{1,40}+|" + MARK + "(?:[\\s,;]++" + MARK + "){1,40}+");

    private MarksGrammar() {}

    /** Green or yellow ones, which can be nothing but marks. */
    public static boolean hasSquares(String text) {
        return text.contains("🟩") || text.contains("🟨");
    }

    /** Of text in lower case. A keyboard may have made three full stops one character. */
    static Optional<Marks> parse(String written) {
        String text = written.replace("…", "...");
        return MARKS.matcher(text).matches()
                ? Marks.read(text.replaceAll("[\\s,;]", "")
                        .replaceAll(BLACK, "B")
                        .replaceAll(WHITE, "W")
                        .replaceAll(NONE, "."))
                : Optional.empty();
    }

    /** The readings of a row that have a mark for each peg, or say that the marks are unknown. There must be one. */
    public static List<Reading> sound(Line line, List<Reading> readings, GuessGrammar guesses) throws BadInput {
        List<Reading> sound = readings.stream()
                .filter(reading -> reading.hasAMarkForEachPeg()
                        || reading.feedback().marks().slots() == 0)
                .toList();
        if (sound.isEmpty()) {
            throw readings.stream()
                    .filter(reading -> guesses.isPlausible(reading.symbols()))
                    .min(Comparator.comparingInt(reading ->
                            Math.abs(reading.pegs() - reading.feedback().marks().slots())))
                    .map(reading -> line.bad(
                            InputProblem.MARKS_OF_WRONG_LENGTH,
                            reading.feedback().marks().slots(),
                            reading.pegs()))
                    .orElseGet(() -> line.bad(InputProblem.NOT_MARKS));
        }
        return sound;
    }

    /** What a text of these rows may have meant otherwise. */
    public static Optional<Note> doubt(List<Reading> rows, boolean readAsMarks) {
        if (rows.isEmpty() || !rows.stream().allMatch(Reading::hasAMarkForEachPeg)) {
            return Optional.empty();
        }
        List<String> marks =
                rows.stream().map(row -> row.feedback().marks().toString()).toList();
        if (!readAsMarks) {
            // Counts are written in order, with the empty holes last.
            return Optional.of(new Note(Note.Kind.LOOKS_LIKE_MARKS, ""))
                    .filter(note -> marks.stream().anyMatch(row -> !row.matches("(B*W*|W*B*)\\.*")));
        }
        // Word games write B for a miss, beside G and Y.
        String ends = rows.stream()
                .map(Reading::trimmedEnd)
                .collect(Collectors.joining())
                .toLowerCase(Locale.ROOT);
        return Optional.of(new Note(Note.Kind.B_IS_BLACK, "")).filter(note -> ends.matches("(?=.*b)(?=.*[gy])[bgy]*+"));
    }
}
