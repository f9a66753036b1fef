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
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A version line, a header row, and one row of comma-separated values for each game. */
final class ResultsFormat implements FileFormat<List<Result>> {
    private static final String NAME = "mastermind-statistics";
    private static final int VERSION = 1;
    private static final List<String> COLUMNS =
            List.of("id", "pegs", "colours", "repeats", "maker", "won", "guesses", "aided");
    private static final CSVFormat ROW = CSVFormat.DEFAULT
            .builder()
            .setHeader(COLUMNS.toArray(String[]::new))
            .get();

    @Override
    public String write(List<Result> results) {
        return Stream.concat(
                        Stream.of(CSVFormat.DEFAULT.format(COLUMNS.toArray())),
                        results.stream().map(ResultsFormat::line))
                .collect(Collectors.joining("\n", NAME + ": " + VERSION + "\n", "\n"));
    }

    @Override
    public List<Result> read(String text, Runnable onBadEntry) throws BadFile {
        List<String> lines = FileFormat.body(text, NAME, VERSION)
                .lines()
                .filter(line -> !line.isBlank())
                .toList();
        if (lines.indexOf(CSVFormat.DEFAULT.format(COLUMNS.toArray())) != 0) {
            throw new BadFile(false);
        }
        List<Result> results = new ArrayList<>();
        // Line by line, so that a stray quote cannot swallow the rows after it.
        lines.stream().skip(1).forEach(line -> result(line).ifPresentOrElse(results::add, onBadEntry));
        return results;
    }

    private static String line(Result result) {
        Board board = result.board();
        return CSVFormat.DEFAULT.format(
                result.id(),
                board.pegs(),
                board.colours(),
                board.repeats(),
                Spelling.of(result.maker()),
                result.won(),
                result.guesses(),
                result.aided());
    }

    private static Optional<Result> result(String line) {
        try (CSVParser parser = CSVParser.parse(line, ROW)) {
            CSVRecord row = parser.getRecords().get(0);
            Board board = new Board(
                    Integer.parseInt(row.get("pegs")), Integer.parseInt(row.get("colours")), truth(row.get("repeats")));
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
