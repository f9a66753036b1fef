package mastermind.notation.typed;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mastermind.game.AssistMode;
import mastermind.game.BreakMode;
import mastermind.game.Draft;
import mastermind.game.DraftKeys;
import mastermind.game.Ending;
import mastermind.game.Game;
import mastermind.game.Lesson;
import mastermind.game.Level;
import mastermind.game.MakeMode;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.game.PegSet;
import mastermind.game.PuzzleMode;
import mastermind.game.Row;
import mastermind.game.SavedGame;
import mastermind.game.Strength;
import mastermind.notation.row.GuessGrammar;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.Line;
import mastermind.notation.text.SetText;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;

/** Reads the header lines that turn a typed game into a save. */
public final class SaveReader {
    public static final int VERSION = 2;
    static final String HOLE = "_";
    public static final String VERSION_HEADER = "mastermind";
    private static final Set<String> NAMES = Set.of(
            VERSION_HEADER,
            "mode",
            "maker",
            "seed",
            "row-limit",
            "id",
            "strength",
            "scores-itself",
            "secret",
            "ending",
            "aided",
            "rows",
            "set-aside",
            "unscored",
            "draft",
            "crossed",
            "sure",
            "held",
            "flagged",
            "corrected",
            "peg-set",
            "level",
            "lesson");
    private static final Pattern ROW = Pattern.compile("(?:(\\d{1,4}): )?([^|]++)\\| (.++)");
    private static final Pattern CORRECTED = Pattern.compile("(\\d{1,4}): (.++)");

    private final Headers headers;
    private final Rules rules;
    private final PegSet symbols;

    private SaveReader(Headers headers, Game clues) {
        this.headers = headers;
        rules = clues.rules();
        symbols = clues.pegSet();
    }

    /** Refuses a newer version before anything else in it can be taken for damage. */
    static boolean isSave(List<Line> lines) throws BadInput {
        Optional<Headers.Header> version = lines.stream()
                .flatMap(line -> Headers.parse(line).stream())
                .filter(SaveReader::isVersion)
                .findFirst();
        if (version.isPresent() && version.get().number(1, Long.MAX_VALUE) > VERSION) {
            throw version.get()
                    .line()
                    .bad(InputProblem.NEWER_VERSION, version.get().value(), VERSION);
        }
        return version.isPresent();
    }

    static boolean isVersion(Headers.Header header) {
        return header.name().equals(VERSION_HEADER) && header.value().matches("\\d+");
    }

    static boolean isOfVersion1(Headers headers) {
        return headers.every(VERSION_HEADER).stream()
                .anyMatch(header -> header.value().matches("0*1"));
    }

    static boolean knows(Headers.Header header) {
        return NAMES.contains(header.name());
    }

    /** {@code clues} is the game that the text gives without these headers. */
    static SavedGame read(Headers headers, Game clues) throws BadInput {
        SaveReader reader = new SaveReader(headers, clues);

        Optional<Headers.Header> unscored = headers.find("unscored");
        Game game = new Game(
                clues.rules(),
                reader.pegSet(),
                reader.mode(clues.position()),
                reader.rows(clues.rows()),
                unscored.isEmpty()
                        ? Optional.empty()
                        : Optional.of(reader.code(unscored.get(), unscored.get().value())),
                headers.findChoice("ending", Ending.class));
        return new SavedGame(
                game,
                reader.draft(headers.get("draft")),
                NotesText.read(headers, game),
                headers.get("aided").isYes());
    }

    private PegSet pegSet() throws BadInput {
        Optional<Headers.Header> header = headers.find("peg-set");
        return header.isEmpty()
                ? symbols
                : new PegSet(
                        symbols.all(),
                        Optional.of(SetText.read(header.get().value()).orElseThrow(header.get()::bad)));
    }

    private Mode mode(Position position) throws BadInput {
        Optional<Code> secret = secret();
        return switch (headers.get("mode").choice(Mode.Kind.class)) {
            case ASSIST -> new AssistMode(secret);
            case PUZZLE -> puzzle(position, secret);
            case MAKE ->
                new MakeMode(
                        headers.get("strength").choice(Strength.class),
                        secret,
                        headers.get("scores-itself").isYes());
            case BREAK -> {
                Maker maker = headers.get("maker").choice(Maker.class);
                if (maker.isDealt() && secret.isEmpty()) {
                    throw Headers.missing("secret");
                }
                yield new BreakMode(
                        maker,
                        headers.get("seed").number(Long.MIN_VALUE, Long.MAX_VALUE),
                        (int) headers.get("row-limit").number(1, Position.MAX_ROWS),
                        secret,
                        headers.get("id").number(Long.MIN_VALUE, Long.MAX_VALUE));
            }
        };
    }

    /** One that is still to be made has no rows, and has what making it takes. */
    private Mode puzzle(Position position, Optional<Code> secret) throws BadInput {
        Optional<Level> level = headers.findChoice("level", Level.class);
        if (secret.isEmpty() && (position.size() > 0 || level.isEmpty() || !PuzzleMode.suits(rules))) {
            throw Headers.missing("secret");
        }
        if (secret.isPresent() && !position.allows(secret.get())) {
            throw headers.get("secret").bad();
        }
        return new PuzzleMode(
                level,
                headers.findChoice("lesson", Lesson.class),
                secret,
                headers.get("id").number(Long.MIN_VALUE, Long.MAX_VALUE));
    }

    private Optional<Code> secret() throws BadInput {
        Optional<Headers.Header> header = headers.find("secret");
        return header.isEmpty()
                ? Optional.empty()
                : Optional.of(SecretScrambler.unscramble(header.get().value())
                        .filter(rules::allows)
                        .orElseThrow(header.get()::bad));
    }

    /** The count of rows shows a file that was cut short at the end of a line. */
    private List<Row> rows(List<Row> clues) throws BadInput {
        List<Row> rows = new ArrayList<>(clues);
        for (Headers.Header header : headers.every("set-aside")) {
            Matcher row = matched(header);
            int number = row.group(1) == null ? 0 : Integer.parseInt(row.group(1));
            if (number < 1 || number > rows.size() + 1 || rows.size() == Position.MAX_ROWS) {
                throw header.bad();
            }
            rows.add(
                    number - 1,
                    new Row(
                            new Clue(
                                    code(header, row.group(2)),
                                    keys(header, row.group(3)).feedback()),
                            true,
                            Optional.empty()));
        }
        for (Headers.Header header : headers.every("corrected")) {
            Matcher first = CORRECTED.matcher(header.value());
            int row = first.matches() ? Integer.parseInt(first.group(1)) - 1 : -1;
            if (row < 0 || row >= rows.size()) {
                throw header.bad();
            }
            rows.set(
                    row,
                    new Row(
                            rows.get(row).clue(),
                            rows.get(row).setAside(),
                            Optional.of(keys(header, first.group(2)).feedback())));
        }
        Headers.Header count = headers.get("rows");
        if (count.number(0, Position.MAX_ROWS) != rows.size()) {
            throw count.line().bad(InputProblem.ROWS_MISSING, count.value(), rows.size());
        }
        return rows;
    }

    private Draft draft(Headers.Header header) throws BadInput {
        Matcher row = matched(header);
        List<Integer> colours = new ArrayList<>();
        for (String symbol : GuessGrammar.symbols(row.group(2), symbols)) {
            colours.add(symbol.equals(HOLE) ? Draft.EMPTY : CodeReader.colour(header.line(), symbol, symbols));
        }
        if (colours.size() != rules.pegs()) {
            throw header.bad();
        }
        return new Draft(colours, keys(header, row.group(3)));
    }

    private Code code(Headers.Header header, String text) throws BadInput {
        return CodeReader.code(header.line(), GuessGrammar.symbols(text, symbols), rules, symbols);
    }

    private static Matcher matched(Headers.Header header) throws BadInput {
        Matcher row = ROW.matcher(header.value());
        if (!row.matches()) {
            throw header.bad();
        }
        return row;
    }

    private static DraftKeys keys(Headers.Header header, String text) throws BadInput {
        return KeysText.read(text).orElseThrow(header::bad);
    }
}
