package mastermind.store;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.game.Maker;
import mastermind.game.Result;
import mastermind.notation.text.Spelling;
import mastermind.rules.Board;

/** A version line, a header row, and one row of comma-separated values for each game. */
final class ResultsFormat implements FileFormat<List<Result>> {
    private static final String NAME = "mastermind-statistics";
    private static final int VERSION = 1;
    private static final String HEADER = "id,pegs,colours,repeats,maker,won,guesses,aided";
    private static final Pattern ROW =
            Pattern.compile("(-?\\d+),(\\d+),(\\d+),(true|false),(\\w+),(true|false),(\\d{1,4}),(true|false)");

    @Override
    public String write(List<Result> results) {
        StringBuilder text = new StringBuilder(NAME + ": " + VERSION + "\n" + HEADER + "\n");
        for (Result result : results) {
            Board board = result.board();
            text.append(Stream.of(
                            result.id(),
                            board.pegs(),
                            board.colours(),
                            board.repeats(),
                            Spelling.of(result.maker()),
                            result.won(),
                            result.guesses(),
                            result.aided())
                    .map(String::valueOf)
                    .collect(Collectors.joining(",", "", "\n")));
        }
        return text.toString();
    }

    @Override
    public List<Result> read(String text) throws BadFile {
        List<String> lines = FileFormat.body(text, NAME, VERSION).lines().toList();
        if (lines.indexOf(HEADER) != 0) {
            throw new BadFile(false);
        }
        try {
            return lines.stream().skip(1).map(ResultsFormat::result).toList();
        } catch (IllegalArgumentException malformed) {
            throw new BadFile(false);
        }
    }

    private static Result result(String line) {
        Matcher row = ROW.matcher(line);
        if (!row.matches()) {
            throw new IllegalArgumentException(line);
        }
        Board board = new Board(
                Integer.parseInt(row.group(2)), Integer.parseInt(row.group(3)), Boolean.parseBoolean(row.group(4)));
        return new Result(
                Long.parseLong(row.group(1)),
                board,
                Maker.valueOf(row.group(5).toUpperCase(Locale.ROOT)),
                Boolean.parseBoolean(row.group(6)),
                Integer.parseInt(row.group(7)),
                Boolean.parseBoolean(row.group(8)));
    }
}
