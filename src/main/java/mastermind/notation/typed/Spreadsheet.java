package mastermind.notation.typed;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mastermind.notation.BadInput;
import mastermind.notation.ColourName;
import mastermind.notation.Line;
import mastermind.notation.Problem;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** A table whose header row says which column is which. */
final class Spreadsheet {
    private enum Role {
        BLACK("(blacks?|bulls?|exact)( (key )?(pegs?|pins?))?|b"),
        WHITE("(whites?|cows?|partial)( (key )?(pegs?|pins?))?|w"),
        FEEDBACK("feedback|score|result|response|reply|key pegs|keys"),
        PEG("(peg|slot|pos|position|colou?r|digit|guess|[pcgs])[ _#]*\\d+|peg|slot"),
        GUESS("guess(es)?|code|combination|colou?rs|pegs"),
        LABEL("#|no\\.?|number|row|turn|try|move|attempt|round|guess ?(#|no\\.?|number)|"),
        OTHER(".*");

        private final String names;

        Role(String names) {
            this.names = names;
        }

        static Role of(String title) {
            return Arrays.stream(values())
                    .filter(role -> title.matches("(?s)" + role.names))
                    .findFirst()
                    .orElseThrow();
        }
    }

    private static final int LONGEST_HEADER = 1000;

    private static final Pattern DECIMAL = Pattern.compile("\\d\\.\\d");

    private final char delimiter;
    private final List<String> titles;
    private final List<Role> roles;

    private Spreadsheet(char delimiter, List<String> titles) {
        this.delimiter = delimiter;
        this.titles = titles;
        roles = roles(
                titles.stream().map(title -> title.toLowerCase(Locale.ROOT)).toList());
    }

    private static List<Role> roles(List<String> names) {
        boolean spelt = names.stream().anyMatch(name -> name.length() > 1 && Role.of(name) == Role.BLACK);
        // Beside a column called Black, single letters are pegs. Otherwise A and B are as in 1A2B.
        Map<String, Role> letters = spelt
                ? Map.of("b", Role.OTHER, "w", Role.OTHER)
                : names.contains("a") ? Map.of("a", Role.BLACK, "b", Role.WHITE) : Map.of();
        List<Role> found = names.stream()
                .map(name -> letters.getOrDefault(name, Role.of(name)))
                .toList();
        // Columns called 1, 2, 3 or First, Second are the pegs, unless the line could as well be a guess.
        boolean couldBeGuess = !spelt
                || names.stream()
                        .anyMatch(name -> name.equals("none")
                                || (Role.of(name) == Role.OTHER
                                        && ColourName.byWord(name).isPresent()));
        boolean named = found.contains(Role.PEG) || found.contains(Role.GUESS);
        return found.stream()
                .map(role -> role == Role.OTHER && !named && !couldBeGuess ? Role.PEG : role)
                .toList();
    }

    static Optional<Spreadsheet> headedBy(Line line) {
        if (line.text().length() > LONGEST_HEADER) {
            return Optional.empty();
        }
        return ",;\t| "
                .chars()
                .mapToObj(delimiter ->
                        cells(line.text(), (char) delimiter).map(titles -> new Spreadsheet((char) delimiter, titles)))
                .flatMap(Optional::stream)
                .filter(Spreadsheet::isComplete)
                .findFirst();
    }

    private boolean isComplete() {
        boolean counts = columns(Role.BLACK).size() == 1 && columns(Role.WHITE).size() == 1;
        // With spaces between the titles, any sentence could pass for a header, so each word must be known.
        boolean known = delimiter != ' '
                || titles.stream().noneMatch(title -> Role.of(title.toLowerCase(Locale.ROOT)) == Role.OTHER);
        return (counts || columns(Role.FEEDBACK).size() == 1) && !guessColumns().isEmpty() && known;
    }

    List<String> ignoredTitles() {
        return columns(Role.OTHER).stream().map(titles::get).toList();
    }

    /** Every reading of a row of the table. */
    List<Reading> readings(Line line, GuessGrammar guesses) throws BadInput {
        if (delimiter == ' ') {
            return Reading.all(line, guesses).stream().map(this::inColumnOrder).toList();
        }
        List<String> cells = cells(line.text(), delimiter).orElseThrow(() -> line.bad(Problem.BAD_QUOTES));
        for (String extra : cells.subList(Math.min(cells.size(), titles.size()), cells.size())) {
            if (!extra.isEmpty()) {
                throw line.bad(Problem.EXTRA_CELL, extra);
            }
        }
        String guess =
                guessColumns().stream().map(column -> cell(cells, column)).collect(Collectors.joining(" "));
        if (guess.isBlank()) {
            throw line.bad(Problem.NO_GUESS);
        }
        if (DECIMAL.matcher(guess).find()) {
            // It would pass for a row label and a shorter guess.
            throw badCell(
                    line,
                    cells,
                    guessColumns().stream()
                            .filter(column -> cell(cells, column).contains("."))
                            .findFirst()
                            .orElseThrow());
        }
        FeedbackGrammar.Written feedback = feedback(line, cells);
        return guesses.readings(guess).stream()
                .map(symbols -> new Reading(line, symbols, feedback))
                .toList();
    }

    /** Whether a row holds nothing but, perhaps, its number or the rule under a header. */
    boolean isEmpty(Line line) {
        List<String> cells = cells(line.text(), delimiter).orElse(List.of(line.text()));
        return line.text().matches("[\\s|:=-]++")
                || (delimiter != ' '
                        && IntStream.range(0, cells.size())
                                .allMatch(column -> cells.get(column).isEmpty()
                                        || (cells.size() > 1
                                                && column < roles.size()
                                                && roles.get(column) == Role.LABEL)));
    }

    private Reading inColumnOrder(Reading reading) {
        FeedbackGrammar.Written written = reading.feedback();
        boolean swapped = written.notation() == FeedbackGrammar.Notation.PAIR
                && roles.indexOf(Role.WHITE) < roles.indexOf(Role.BLACK);
        return swapped
                ? new Reading(
                        reading.line(),
                        reading.symbols(),
                        new FeedbackGrammar.Written(
                                written.notation(), /* black= */ written.white(), /* white= */ written.black()))
                : reading;
    }

    private FeedbackGrammar.Written feedback(Line line, List<String> cells) throws BadInput {
        if (roles.contains(Role.BLACK) && roles.contains(Role.WHITE)) {
            return new FeedbackGrammar.Written(
                    FeedbackGrammar.Notation.PAIR, count(line, cells, Role.BLACK), count(line, cells, Role.WHITE));
        }
        int column = roles.indexOf(Role.FEEDBACK);
        return FeedbackGrammar.parse(cell(cells, column), true).orElseThrow(() -> badCell(line, cells, column));
    }

    private int count(Line line, List<String> cells, Role role) throws BadInput {
        int column = roles.indexOf(role);
        if (!cell(cells, column).matches("\\d+")) {
            throw badCell(line, cells, column);
        }
        return FeedbackGrammar.count(cell(cells, column));
    }

    private BadInput badCell(Line line, List<String> cells, int column) {
        return cell(cells, column).isEmpty()
                ? line.bad(Problem.NO_FEEDBACK)
                : line.bad(Problem.BAD_CELL, titles.get(column), cell(cells, column));
    }

    /** Beside columns for the pegs, or before a later one for the code, "Guess" only numbers the rows. */
    private List<Integer> guessColumns() {
        List<Integer> whole = columns(Role.GUESS);
        Comparator<Integer> byNumberInTitle = Comparator.comparingInt(
                column -> FeedbackGrammar.count("0" + titles.get(column).replaceAll("\\D", "")));
        return roles.contains(Role.PEG)
                ? columns(Role.PEG).stream().sorted(byNumberInTitle).toList()
                : whole.subList(Math.max(0, whole.size() - 1), whole.size());
    }

    private List<Integer> columns(Role role) {
        return IntStream.range(0, roles.size())
                .filter(column -> roles.get(column) == role)
                .boxed()
                .toList();
    }

    /** Some programs write every number with a decimal point. */
    private static String cell(List<String> cells, int column) {
        return column < cells.size() ? cells.get(column).replaceFirst("^(\\d+)\\.0$", "$1") : "";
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
