package mastermind.notation.row;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.Line;
import mastermind.notation.text.Numerals;
import mastermind.rules.FeedbackKind;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** A table whose header row says which column is which. */
public final class Spreadsheet {
    private static final int LONGEST_HEADER = 1000;
    private static final int FEWEST_CELLS = 3;

    /** A decimal, which would pass for a row label and a shorter guess, or an error such as #N/A. */
    private static final Pattern NO_GUESS = Pattern.compile("\\d\\.\\d|#[\\p{Lu}#]");

    private final char delimiter;
    private final List<String> titles;
    private final List<Column> columns;

    private Spreadsheet(char delimiter, List<String> titles) {
        this.delimiter = delimiter;
        this.titles = titles;
        columns = Column.under(titles);
    }

    public static Optional<Spreadsheet> headedBy(Line line) {
        if (line.text().length() > LONGEST_HEADER) {
            return Optional.empty();
        }
        return ",;\t|"
                .chars()
                .mapToObj(delimiter ->
                        cells(line.text(), (char) delimiter).map(titles -> new Spreadsheet((char) delimiter, titles)))
                .flatMap(Optional::stream)
                .filter(Spreadsheet::isComplete)
                .findFirst()
                .filter(sheet -> !Reading.couldBeRow(line));
    }

    /** One count alone is enough, unless it is the whites. */
    private boolean isComplete() {
        List<Column> counts =
                columns.stream().filter(column -> column.count().isPresent()).toList();
        boolean counted = !counts.isEmpty()
                && counts.size() == Set.copyOf(counts).size()
                && (counts.size() > 1
                        || (counts.get(0) != Column.WHITE
                                && titles.stream().noneMatch(title -> Column.titled(title) == Column.OTHER)));
        return (counted || indicesOf(Column.FEEDBACK).size() == 1)
                && !guessIndices().isEmpty();
    }

    /** Whether the line is cut into cells as the header is. */
    public boolean suits(Line line) {
        return cells(line.text(), delimiter)
                .map(cells -> cells.size() >= Math.min(FEWEST_CELLS, titles.size()))
                .orElse(true);
    }

    public List<String> ignoredTitles() {
        return indicesOf(Column.OTHER).stream().map(titles::get).toList();
    }

    /** Every reading of a row of the table. */
    public List<Reading> readings(Line line, GuessGrammar guesses, FeedbackKind rule) throws BadInput {

        List<String> cells = cells(line.text(), delimiter).orElseThrow(() -> line.bad(InputProblem.BAD_QUOTES));
        for (String extra : cells.subList(Math.min(cells.size(), titles.size()), cells.size())) {
            if (!extra.isEmpty()) {
                throw line.bad(InputProblem.EXTRA_CELL, extra);
            }
        }
        String guess = guessIndices().stream().map(index -> cell(cells, index)).collect(Collectors.joining(" "));
        if (guess.isBlank()) {
            throw line.bad(InputProblem.NO_GUESS);
        }
        if (NO_GUESS.matcher(guess).find()) {
            throw badCell(
                    line,
                    cells,
                    guessIndices().stream()
                            .filter(index ->
                                    NO_GUESS.matcher(cell(cells, index)).find())
                            .findFirst()
                            .orElseThrow());
        }
        List<WrittenFeedback> feedbacks = feedback(line, cells, rule);
        return guesses.readings(guess.replaceFirst("(?i)^guess\\s*+(\\d++)\\s++(?=\\S)", "$1. ")).stream()
                .flatMap(symbols -> feedbacks.stream()
                        .map(feedback -> new Reading(line, symbols, feedback, Reading.Boundary.CLEAR)))
                .toList();
    }

    /** Whether a row holds nothing but, perhaps, its number. */
    public boolean isEmpty(Line line) {
        List<String> cells = cells(line.text(), delimiter).orElse(List.of(line.text()));
        return IntStream.range(0, cells.size())
                .allMatch(index -> cells.get(index).isEmpty()
                        || (cells.size() > 1 && index < columns.size() && columns.get(index) == Column.LABEL));
    }

    private List<WrittenFeedback> feedback(Line line, List<String> cells, FeedbackKind rule) throws BadInput {
        List<Column> counted = columns.stream()
                .filter(column -> column.count().isPresent())
                .distinct()
                .toList();
        int index = columns.indexOf(Column.FEEDBACK);
        if (counted.size() < 2 && index >= 0) {
            List<WrittenFeedback> read = FeedbackGrammar.parse(cell(cells, index), true, rule);
            if (read.isEmpty()) {
                throw badCell(line, cells, index);
            }
            return read;
        }
        Map<CountWord, Integer> counts = new EnumMap<>(
                Map.of(CountWord.BLACK, WrittenFeedback.UNKNOWN, CountWord.WHITE, WrittenFeedback.UNKNOWN));
        for (Column column : counted) {
            counts.put(column.count().orElseThrow(), count(line, cells, column));
        }
        return List.of(new WrittenFeedback(Notation.PAIR, counts));
    }

    private int count(Line line, List<String> cells, Column column) throws BadInput {
        int index = columns.indexOf(column);
        if (!cell(cells, index).matches("\\d+|\\?")) {
            throw badCell(line, cells, index);
        }
        return FeedbackGrammar.count(cell(cells, index));
    }

    private BadInput badCell(Line line, List<String> cells, int index) {
        return cell(cells, index).isEmpty()
                ? line.bad(InputProblem.NO_FEEDBACK)
                : line.bad(InputProblem.BAD_CELL, titles.get(index), cell(cells, index));
    }

    /** Beside columns for the pegs, or before a later one for the code, "Guess" only numbers the rows. */
    private List<Integer> guessIndices() {
        List<Integer> whole = indicesOf(Column.GUESS);
        Comparator<Integer> byNumberInTitle = Comparator.comparingInt(
                index -> Numerals.valueOf("0" + titles.get(index).replaceAll("\\D", "")));
        return columns.contains(Column.PEG)
                ? indicesOf(Column.PEG).stream().sorted(byNumberInTitle).toList()
                : whole.subList(Math.max(0, whole.size() - 1), whole.size());
    }

    private List<Integer> indicesOf(Column column) {
        return IntStream.range(0, columns.size())
                .filter(index -> columns.get(index) == column)
                .boxed()
                .toList();
    }

    /** Some programs write every number with a decimal point. */
    private static String cell(List<String> cells, int index) {
        return index < cells.size() ? cells.get(index).replaceFirst("^(\\d+)\\.0$", "$1") : "";
    }

    /** Empty if the quotes do not pair up. */
    private static Optional<List<String>> cells(String text, char delimiter) {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreSurroundingSpaces(true)
                .get();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            return parser.stream()
                    .findFirst()
                    .map(record -> record.stream().map(String::strip).toList());
        } catch (IOException | UncheckedIOException malformed) {
            return Optional.empty();
        }
    }
}
