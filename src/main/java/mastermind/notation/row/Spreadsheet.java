package mastermind.notation.row;

import static java.lang.Math.min;
import static java.util.Comparator.comparingInt;
import static mastermind.notation.row.Column.BLACK;
import static mastermind.notation.row.Column.FEEDBACK;
import static mastermind.notation.row.Column.GUESS;
import static mastermind.notation.row.Column.LABEL;
import static mastermind.notation.row.Column.OTHER;
import static mastermind.notation.row.Column.PEG;
import static mastermind.notation.row.Column.WHITE;
import static mastermind.notation.row.Patterns.is;
import static mastermind.notation.row.Patterns.replace;
import static mastermind.notation.row.Patterns.without;
import static mastermind.notation.text.InputProblem.BAD_CELL;
import static mastermind.notation.text.InputProblem.BAD_QUOTES;
import static mastermind.notation.text.InputProblem.EXTRA_CELL;
import static mastermind.notation.text.InputProblem.NO_FEEDBACK;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Line;
import mastermind.notation.text.Numerals;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** This is a table whose heading says which column is which. It rewrites each of its rows as a person would type it. */
public record Spreadsheet(char delimiter, List<String> titles, List<Column> columns) {
    private static final int FEWEST_CELLS = 3;

    public static Optional<Spreadsheet> headedBy(Line line) {
        return Stream.of(',', ';', '\t', '|')
                .flatMap(
                        delimiter -> cells(line, delimiter)
                                .map(titles -> new Spreadsheet(delimiter, titles, Column.under(titles)))
                                .stream())
                .filter(Spreadsheet::isComplete)
                .findFirst();
    }

    /**
     * Returns whether the columns give both a guess and its feedback. One count alone is enough, unless it is the
     * whites, or an unknown title may be the second count.
     */
    private boolean isComplete() {
        List<Column> counts = counts();
        boolean counted = counts.size() == 1
                ? !counts.contains(WHITE) && titles.stream().noneMatch(title -> Column.titled(title) == OTHER)
                : counts.size() == 2 && counts.get(0) != counts.get(1);
        return (counted || indicesOf(FEEDBACK).size() == 1) && !guessIndices().isEmpty();
    }

    /** Returns whether the line is cut into cells as the heading is. */
    public boolean suits(Line line) {
        return cells(line, delimiter)
                .map(cells -> cells.size() >= min(FEWEST_CELLS, titles.size()))
                .orElse(true);
    }

    public Stream<String> ignoredTitles() {
        return indicesOf(OTHER).stream().map(titles::get);
    }

    /**
     * Returns the row as a typed one, which is empty if the row holds nothing but its number. A count that has no
     * column is not known.
     */
    public Line rewritten(Line line) throws BadInput {
        List<String> cells = new ArrayList<>(cells(line, delimiter).orElseThrow(() -> line.bad(BAD_QUOTES)));
        cells.addAll(Collections.nCopies(titles.size(), ""));
        indicesOf(LABEL).forEach(index -> cells.set(index, ""));
        String extra =
                String.join(" ", cells.subList(titles.size(), cells.size())).strip();
        if (!extra.isEmpty()) {
            throw line.bad(EXTRA_CELL, extra);
        }
        if (String.join("", cells).isEmpty()) {
            return line.with("");
        }
        StringBuilder row = new StringBuilder();
        for (int index : guessIndices()) {
            // A decimal, or a number with its thousands set off, would pass for a row's number and a shorter guess.
            row.append(' ')
                    .append(cell(
                            line,
                            cells,
                            index,
                            "(?!.*(?:\\d\\.\\d|\\dE\\+|#[\\p{Lu}#])|\\d{1,3}[, ]\\d{3}$|N/?[aA]N?$|Infinity).*"));
        }
        row.insert(0, '[').append("] | ");
        if (counts().size() < 2 && columns.contains(FEEDBACK)) {
            return line.with(row + cells.get(columns.indexOf(FEEDBACK)));
        }
        for (Column count : counts()) {
            row.append(cell(line, cells, columns.indexOf(count), "\\d++|\\?"))
                    .append(' ')
                    .append(count)
                    .append(' ');
        }
        return line.with(row + (counts().equals(List.of(BLACK)) ? "? white" : ""));
    }

    /**
     * Returns a cell, which must match the form. A final ".0" is dropped, since some programs write every number with a
     * decimal point.
     */
    private String cell(Line line, List<String> cells, int index, String form) throws BadInput {
        String cell = replace(cells.get(index), "^(\\d++)\\.0$", "$1");
        if (!is(cell, form)) {
            throw line.bad(cell.isEmpty() ? NO_FEEDBACK : BAD_CELL, titles.get(index), cell);
        }
        return cell;
    }

    private List<Column> counts() {
        return columns.stream().filter(Column::isCount).toList();
    }

    /**
     * Returns the indices of the columns that hold the guess. A column called "Guess" only numbers the rows if there
     * are columns for the pegs, or a later column for the code.
     */
    private List<Integer> guessIndices() {
        return columns.contains(PEG)
                ? indicesOf(PEG).stream()
                        .sorted(comparingInt(index -> Numerals.valueOf("0" + without(titles.get(index), "\\D"))))
                        .toList()
                : columns.contains(GUESS) ? List.of(columns.lastIndexOf(GUESS)) : List.of();
    }

    private List<Integer> indicesOf(Column column) {
        return IntStream.range(0, columns.size())
                .filter(index -> columns.get(index) == column)
                .boxed()
                .toList();
    }

    /** Returns nothing if the quotes do not pair up. */
    private static Optional<List<String>> cells(Line line, char delimiter) {
        try (CSVParser parser = CSVParser.parse(
                line.text(),
                CSVFormat.DEFAULT
                        .builder()
                        .setDelimiter(delimiter)
                        .setIgnoreSurroundingSpaces(true)
                        .get())) {
            return parser.stream()
                    .findFirst()
                    .map(record -> record.stream().map(String::strip).toList());
        } catch (IOException | UncheckedIOException malformed) {
            return Optional.empty();
        }
    }
}
