package mastermind.notation.row;

import static mastermind.notation.row.Patterns.has;
import static mastermind.notation.row.Patterns.is;
import static mastermind.notation.row.Patterns.replace;

import java.util.List;
import java.util.stream.Stream;
import mastermind.game.ColourName;

/** These are the things that a column of a table can hold. Each is recognised by its titles. */
enum Column {
    WHITE(KeyPegWords.WHITE + "|misp\\.?|part\\.|[⚪○]"),
    BLACK(KeyPegWords.BLACK + "|[⚫●]"),
    TOTAL("total(?: correct)?|tot\\."),
    /**
     * A column with this title holds the total if it stands beside the blacks, and the blacks if it stands beside the
     * whites.
     */
    CORRECT("correct|right|corr\\.?"),
    FEEDBACK("feedback|score|result|response|reply|key pegs|keys"),
    PEG("(?:peg|slot|pos|position|colou?r|digit|guess|[pcgs])[ _#]*\\d+|peg|slot"),
    LABEL("guess ?(?:#|no\\.?|number)|#|no\\.?|number|row|turn|try|move|attempt|round|^$"),
    GUESS("guess(?:es)?|code|combination|colou?rs|pegs"),
    OTHER("(?s).*");

    final String titles;

    Column(String titles) {
        this.titles = "(?i:" + titles + ")(?i: (?:key )?(?:pegs?|pins?|digits?|numbers?))?";
    }

    static Column titled(String title) {
        return Stream.of(values())
                .filter(column -> is(title, column.titles))
                .findFirst()
                .orElseThrow();
    }

    /** Returns the meaning of each title of a heading, in the light of the others. */
    static List<Column> under(List<String> titles) {
        String heading = String.join(" ", titles);
        // Beside a column called Black, single letters are pegs. Otherwise they are as in 1A2B, 1B2W or 1B2C.
        boolean spelt = titles.stream().anyMatch(title -> titled(title) == BLACK);
        String letters = has(heading, "(?i)\\b[ashe]\\b")
                ? "(?i)([ashe])|b"
                : has(heading, "(?i)\\bw\\b") ? "(?i)(b)|w" : "(?i)(b)|c";
        List<Column> found = titles.stream()
                .map(title -> spelt || !is(title, letters)
                        ? titled(title)
                        : replace(title, letters, "$1").isEmpty() ? WHITE : BLACK)
                .toList();
        // Columns called 1, 2, 3 or First, Second are the pegs, unless the line could as well be a row.
        boolean pegsUnnamed = spelt
                && !found.contains(PEG)
                && !found.contains(GUESS)
                && titles.stream()
                        .filter(title -> titled(title) == OTHER)
                        .flatMap(title -> Symbols.words(title).stream())
                        .allMatch(word -> is(word, "(?!none)[\\p{L}\\d]++")
                                && ColourName.byWord(word).isEmpty());
        boolean black = found.contains(BLACK);
        boolean white = found.contains(WHITE);
        return found.stream()
                .map(column -> switch (column) {
                    case OTHER -> pegsUnnamed ? PEG : OTHER;
                    case TOTAL -> black && white ? OTHER : TOTAL;
                    case CORRECT -> found.contains(TOTAL) || black == white ? OTHER : black ? TOTAL : BLACK;
                    default -> column;
                })
                .toList();
    }

    boolean isCount() {
        return compareTo(CORRECT) < 0;
    }
}
