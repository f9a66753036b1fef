package mastermind.notation.paste;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mastermind.notation.row.GuessGrammar;
import mastermind.notation.row.Reading;
import mastermind.notation.row.WrittenFeedback;
import mastermind.notation.text.Line;
import mastermind.rules.FeedbackKind;

/** Reads single lines in the colours and under the feedback of one game. It keeps what it has read, since a line is asked about often. */
final class LineReader {
    private static final int LINES_BETWEEN_CHECKS = 32;

    final GuessGrammar guesses;
    final FeedbackKind rule;
    private final Runnable checkpoint;
    private final Map<Line, List<Reading>> read = new HashMap<>();
    private final Map<Line, List<Reading>> plausible = new HashMap<>();
    private final Map<Line, List<WrittenFeedback>> alone = new HashMap<>();

    /** The checkpoint is run now and then, and may stop the reading by throwing. */
    LineReader(GuessGrammar guesses, FeedbackKind rule, Runnable checkpoint) {
        this.guesses = guesses;
        this.rule = rule;
        this.checkpoint = checkpoint;
    }

    List<Reading> readings(Line line) {
        if (read.size() % LINES_BETWEEN_CHECKS == LINES_BETWEEN_CHECKS - 1) {
            checkpoint.run();
        }
        return read.computeIfAbsent(line, unread -> Reading.all(unread, guesses, rule));
    }

    /** The readings whose guess could be one of this game. A number in front may be the row's own. */
    List<Reading> rows(Line line) {
        return plausible.computeIfAbsent(line, unread -> {
            List<Reading> found = plausibleIn(unread);
            return found.isEmpty()
                    ? plausibleIn(RowNumbers.labelled(List.of(unread)).get(0))
                    : found;
        });
    }

    private List<Reading> plausibleIn(Line line) {
        return readings(line).stream()
                .filter(reading -> (reading.pegs() > 1 || guesses.onePeg) && guesses.isPlausible(reading.symbols()))
                .toList();
    }

    boolean isRow(Line line) {
        return !rows(line).isEmpty();
    }

    /** One in numbers that could be nothing else, which spares most rows of a long game the other questions. */
    boolean isPlainRow(Line line) {
        return rows(line).stream()
                        .anyMatch(row -> row.pegs() > 2
                                && row.boundary() == Reading.Boundary.CLEAR
                                && row.symbols().stream()
                                        .allMatch(symbol -> symbol.length() < 3 || symbol.equals("100"))
                                && GuessGrammar.kindOf(row.symbols().get(0)) == GuessGrammar.Kind.NUMBER)
                && !line.text().contains(";");
    }

    /** The line as a guess with nothing after it. Any one word passes for a run of letters. */
    Optional<List<String>> guess(Line line) {
        return guesses.readings(line.text().replaceFirst("\\.\\s*+$", "")).stream()
                .filter(guesses::isPlausible)
                .findFirst();
    }

    boolean isFeedback(Line line) {
        return !feedback(line).isEmpty();
    }

    /** The line as feedback with nothing before it. */
    List<WrittenFeedback> feedback(Line line) {
        return isPlainRow(line)
                ? List.of()
                : alone.computeIfAbsent(line, unread -> Reading.feedbackAlone(unread, rule));
    }
}
