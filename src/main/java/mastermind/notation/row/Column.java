package mastermind.notation.row;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import mastermind.game.ColourName;

/** What a column of a spreadsheet holds, by its title. */
enum Column {
    BLACK("(blacks?|bulls?|exact)( (key )?(pegs?|pins?))?|b"),
    WHITE("(whites?|cows?|partial)( (key )?(pegs?|pins?))?|w"),
    FEEDBACK("feedback|score|result|response|reply|key pegs|keys"),
    PEG("(peg|slot|pos|position|colou?r|digit|guess|[pcgs])[ _#]*\\d+|peg|slot"),
    GUESS("guess(es)?|code|combination|colou?rs|pegs"),
    LABEL("#|no\\.?|number|row|turn|try|move|attempt|round|guess ?(#|no\\.?|number)|"),
    OTHER(".*");

    private final String titles;

    Column(String titles) {
        this.titles = titles;
    }

    /** The meaning of one title on its own. */
    static Column titled(String title) {
        return Arrays.stream(values())
                .filter(column -> title.toLowerCase(Locale.ROOT).matches("(?s)" + column.titles))
                .findFirst()
                .orElseThrow();
    }

    /** The meaning of each title of a header row, in the light of the others. */
    static List<Column> under(List<String> header) {
        List<String> titles =
                header.stream().map(title -> title.toLowerCase(Locale.ROOT)).toList();
        boolean spelt = titles.stream().anyMatch(title -> title.length() > 1 && titled(title) == BLACK);
        // Beside a column called Black, single letters are pegs. Otherwise A and B are as in 1A2B.
        Map<String, Column> letters = spelt
                ? Map.of("b", OTHER, "w", OTHER)
                : titles.contains("a") ? Map.of("a", BLACK, "b", WHITE) : Map.of();
        List<Column> found = titles.stream()
                .map(title -> letters.getOrDefault(title, titled(title)))
                .toList();
        // Columns called 1, 2, 3 or First, Second are the pegs, unless the line could as well be a row.
        boolean couldBeRow = !spelt || titles.stream().anyMatch(Column::belongsInARow);
        boolean named = found.contains(PEG) || found.contains(GUESS);
        return found.stream()
                .map(column -> column == OTHER && !named && !couldBeRow ? PEG : column)
                .toList();
    }

    private static boolean belongsInARow(String word) {
        return word.equals("none")
                || (titled(word) == OTHER && ColourName.byWord(word).isPresent());
    }
}
