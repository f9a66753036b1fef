package mastermind.store;

import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import mastermind.game.Maker;
import mastermind.game.Result;
import mastermind.notation.text.Spelling;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Rules;
import org.apache.commons.csv.CSVRecord;

/** A {@link Table} of games. */
final class ResultsFormat implements FileFormat<List<Result>> {
    private static final String NAME = "mastermind-statistics";
    private static final int VERSION = 2;

    /** Version 2 adds the last two, and the lying maker. Results that need none of that are written as version 1. */
    private static final List<String> COLUMNS =
            List.of("id", "pegs", "colours", "repeats", "maker", "won", "guesses", "aided", "feedback", "lost");

    private static final List<String> WITHOUT_LOSS = COLUMNS.subList(0, 9);
    private static final List<String> OF_VERSION_1 = COLUMNS.subList(0, 8);

    @Override
    public String write(List<Result> results) {
        boolean hasLoss = results.stream().anyMatch(result -> result.lost().isPresent());
        boolean old = !hasLoss
                && results.stream()
                        .allMatch(result ->
                                result.maker() != Maker.LIAR && result.rules().feedback() == FeedbackKind.WHOLE);
        return Table.write(
                NAME,
                old ? 1 : VERSION,
                old ? OF_VERSION_1 : (hasLoss ? COLUMNS : WITHOUT_LOSS),
                results.stream().map(ResultsFormat::cells));
    }

    @Override
    public List<Result> read(String text, Runnable onBadEntry) throws BadFile {
        return Table.read(
                FileFormat.body(text, NAME, VERSION),
                List.of(OF_VERSION_1, WITHOUT_LOSS, COLUMNS),
                ResultsFormat::result,
                onBadEntry);
    }

    private static List<?> cells(Result result) {
        Rules rules = result.rules();
        return List.of(
                result.id(),
                rules.pegs(),
                rules.colours(),
                rules.repeats(),
                Spelling.of(result.maker()),
                result.won(),
                result.guesses(),
                result.aided(),
                Spelling.of(rules.feedback()),
                result.lost().isPresent()
                        ? String.format(Locale.ROOT, "%.3f", result.lost().getAsDouble())
                        : "");
    }

    private static Result result(CSVRecord row) {
        return new Result(
                Long.parseLong(row.get("id")),
                Table.rules(row),
                Table.constant(Maker.class, row.get("maker")),
                Table.truth(row.get("won")),
                Integer.parseInt(row.get("guesses")),
                Table.truth(row.get("aided")),
                row.isMapped("lost") && !row.get("lost").isEmpty()
                        ? OptionalDouble.of(Double.parseDouble(row.get("lost")))
                        : OptionalDouble.empty());
    }
}
