package mastermind.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.game.Maker;
import mastermind.game.Result;
import mastermind.notation.text.Spelling;
import mastermind.rules.Board;
import mastermind.rules.FeedbackKind;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A version line, a header row, and one row of comma-separated values for each game. */
final class ResultsFormat implements FileFormat<List<Result>> {
    private static final String NAME = "mastermind-statistics";
    private static final int VERSION = 2;
    private static final List<String> COLUMNS =
            List.of("id", "pegs", "colours", "repeats", "maker", "won", "guesses", "aided");
    /** Version 2 adds this column, and the lying maker. Results that need neither are written as version 1. */
    private static final String FEEDBACK = "feedback";

    private static final List<String> COLUMNS_OF_VERSION_2 =
            Stream.concat(COLUMNS.stream(), Stream.of(FEEDBACK)).toList();

    @Override
    public String write(List<Result> results) {
        boolean old = results.stream()
                .allMatch(
                        result -> result.maker() != Maker.LIAR && result.board().feedback() == FeedbackKind.WHOLE);
        List<String> columns = old ? COLUMNS : COLUMNS_OF_VERSION_2;
        return Stream.<List<?>>concat(
                        Stream.of(columns),
                        results.stream().map(result -> cells(result).subList(0, columns.size())))
                .map(ResultsFormat::line)
                .collect(Collectors.joining("\n", NAME + ": " + (old ? 1 : VERSION) + "\n", "\n"));
    }

    @Override
    public List<Result> read(String text, Runnable onBadEntry) throws BadFile {
        List<String> lines = FileFormat.body(text, NAME, VERSION)
                .lines()
                .filter(line -> !line.isBlank())
                .toList();
        List<String> columns = Stream.of(COLUMNS, COLUMNS_OF_VERSION_2)
                .filter(known -> lines.indexOf(line(known)) == 0)
                .findFirst()
                .orElseThrow(() -> new BadFile(false));
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setHeader(columns.toArray(String[]::new))
                .get();
        List<Result> results = new ArrayList<>();
        // Line by line, so that a stray quote cannot swallow the rows after it.
        lines.stream().skip(1).forEach(line -> result(line, format).ifPresentOrElse(results::add, onBadEntry));
        return results;
    }

    private static String line(List<?> cells) {
        return CSVFormat.DEFAULT.format(cells.toArray());
    }

    private static List<?> cells(Result result) {
        Board board = result.board();
        return List.of(
                result.id(),
                board.pegs(),
                board.colours(),
                board.repeats(),
                Spelling.of(result.maker()),
                result.won(),
                result.guesses(),
                result.aided(),
                Spelling.of(board.feedback()));
    }

    private static Optional<Result> result(String line, CSVFormat format) {
        try (CSVParser parser = CSVParser.parse(line, format)) {
            CSVRecord row = parser.getRecords().get(0);
            Board board = new Board(
                    Integer.parseInt(row.get("pegs")),
                    Integer.parseInt(row.get("colours")),
                    truth(row.get("repeats")),
                    row.isMapped(FEEDBACK)
                            ? FeedbackKind.valueOf(row.get(FEEDBACK).toUpperCase(Locale.ROOT))
                            : FeedbackKind.WHOLE);
            Result result = new Result(
                    Long.parseLong(row.get("id")),
                    board,
                    Maker.valueOf(row.get("maker").toUpperCase(Locale.ROOT)),
                    truth(row.get("won")),
                    Integer.parseInt(row.get("guesses")),
                    truth(row.get("aided")));
            return Optional.of(result).filter(read -> row.isConsistent());
        } catch (IOException | UncheckedIOException | IllegalArgumentException malformed) {
            return Optional.empty();
        }
    }

    /** Java's own parser takes anything that is not true for false, a cut-off "tr" included. */
    private static boolean truth(String cell) {
        if (!cell.equalsIgnoreCase("true") && !cell.equalsIgnoreCase("false")) {
            throw new IllegalArgumentException(cell);
        }
        return Boolean.parseBoolean(cell);
    }
}
