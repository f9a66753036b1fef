package mastermind.notation.row;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.game.ColourName;

/** What a column holds, by its title. */
enum Column {
    BLACK(CountWord.BLACK.inProse() + Parts.NOUN + "|b"),
    WHITE(CountWord.WHITE.inProse() + Parts.NOUN + "|w"),
    TOTAL(CountWord.TOTAL.inProse() + "(?: correct)?" + Parts.NOUN),
    /** The total beside the blacks, and the blacks beside the whites. */
    CORRECT(CountWord.CORRECT.inProse() + Parts.NOUN),
    FEEDBACK("feedback|score|result|response|reply|key pegs|keys"),
    PEG("(?:peg|slot|pos|position|colou?r|digit|guess|[pcgs])[ _#]*\\d+|peg|slot"),
    LABEL("guess ?(?:#|no\\.?|number)|#|no\\.?|number|row|turn|try|move|attempt|round|"),
    GUESS("guess(?:es)?|code|combination|colou?rs|pegs"),
    OTHER(".*");

    private static final class Parts {
        static final String NOUN = "(?: (?:key )?(?:pegs?|pins?|digits?|numbers?))?";
    }

    /** Any title but an empty one, or a letter that may be one. */
    static final Pattern KNOWN = Pattern.compile(Stream.of(values())
            .filter(column -> column != OTHER)
            .map(column -> column.titles.pattern().replaceFirst("\\|$", ""))
            .collect(Collectors.joining("|", "(?:", "|[achse])(?![a-z])")));

    private final Pattern titles;

    Column(String titles) {
        this.titles = Pattern.compile(titles, Pattern.DOTALL);
    }

    /** The meaning of one title on its own. */
    static Column titled(String title) {
        return Stream.of(values())
                .filter(column ->
                        column.titles.matcher(title.toLowerCase(Locale.ROOT)).matches())
                .findFirst()
                .orElseThrow();
    }

    /** The meaning of each title of a header row, in the light of the others. */
    static List<Column> under(List<String> header) {
        List<String> titles =
                header.stream().map(title -> title.toLowerCase(Locale.ROOT)).toList();
        boolean spelt = titles.stream().anyMatch(title -> title.length() > 1 && titled(title) == BLACK);
        // Beside a column called Black, single letters are pegs. Otherwise they are as in 1A2B, 1S2B or 1B2C.
        Map<String, Column> letters = spelt
                ? Map.of("b", OTHER, "w", OTHER)
                : Stream.of("a", "s", "h", "e")
                        .filter(titles::contains)
                        .findFirst()
                        .map(black -> Map.of(black, BLACK, "b", WHITE))
                        .orElse(titles.contains("w") ? Map.of() : Map.of("c", WHITE));
        List<Column> found = titles.stream()
                .map(title -> letters.getOrDefault(title, titled(title)))
                .toList();
        // Columns called 1, 2, 3 or First, Second are the pegs, unless the line could as well be a row.
        boolean couldBeRow = !spelt || titles.stream().anyMatch(Column::belongsInARow);
        boolean named = found.contains(PEG) || found.contains(GUESS);
        boolean both = found.contains(BLACK) && found.contains(WHITE);
        return found.stream()
                .map(column -> switch (column) {
                    case OTHER -> named || couldBeRow ? OTHER : PEG;
                    case TOTAL -> both ? OTHER : TOTAL;
                    case CORRECT ->
                        both || found.contains(TOTAL) || found.contains(BLACK) == found.contains(WHITE)
                                ? OTHER
                                : found.contains(BLACK) ? TOTAL : BLACK;
                    default -> column;
                })
                .toList();
    }

    /** What it counts, if it is a count. */
    Optional<CountWord> count() {
        return Optional.ofNullable(Map.of(BLACK, CountWord.BLACK, WHITE, CountWord.WHITE, TOTAL, CountWord.TOTAL)
                .get(this));
    }

    private static boolean belongsInARow(String word) {
        return word.equals("none")
                || (titled(word) == OTHER
                        && GuessGrammar.words(word).stream()
                                .anyMatch(part -> ColourName.byWord(part).isPresent()));
    }
}
