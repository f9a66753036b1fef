package mastermind.notation.save;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.game.Alphabets;
import mastermind.game.CodeMaker;
import mastermind.game.ComputerMaker;
import mastermind.game.Daily;
import mastermind.game.Draft;
import mastermind.game.DraftKeys;
import mastermind.game.Ending;
import mastermind.game.Game;
import mastermind.game.Grading;
import mastermind.game.Lesson;
import mastermind.game.Level;
import mastermind.game.Maker;
import mastermind.game.Match;
import mastermind.game.Mode;
import mastermind.game.Origin;
import mastermind.game.PegSet;
import mastermind.game.PersonMaker;
import mastermind.game.PuzzleSetter;
import mastermind.game.Row;
import mastermind.game.RowHistory;
import mastermind.game.SavedGame;
import mastermind.game.Strength;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Expected;
import mastermind.notation.text.Headers;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.KeysText;
import mastermind.notation.text.KnownText;
import mastermind.notation.text.Line;
import mastermind.notation.text.RowText;
import mastermind.notation.text.SetText;
import mastermind.notation.text.Spelling;
import mastermind.notation.text.StatedRules;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.KnownFacts;
import mastermind.rules.Position;
import mastermind.rules.RowIndex;
import mastermind.rules.Rules;

/** This class reads a save of any version. It tolerates changes to spacing and comments, but no others. */
public final class SaveReader {
    public static final int VERSION = 4;
    public static final String VERSION_HEADER = "mastermind";

    private static final Set<String> NAMES =
            Set.of(("mastermind pegs colours repeats feedback mode maker seed row-limit id strength"
                            + " scores-itself secret ending aided rows set-aside unscored draft crossed sure held flagged corrected peg-set level lesson"
                            + " scoring known checked changed-after series difficulty wrong-answers late match played friend practice")
                    .split(" "));
    private static final Pattern NUMBERED = Pattern.compile("(\\d{1,4}):\\s*+(.++)");

    private static final Pattern GRADING = Pattern.compile("(\\d{1,4}+)(\\s.*+|)");

    private final Headers headers;
    private final PegSet symbols;
    private final Rules rules;
    private final KnownFacts known;

    private SaveReader(Headers headers) throws BadInput {
        this.headers = headers;
        symbols = pegSet(headers);
        int pegs = headers.get(Headers.PEGS).size(Expected.PEGS, Rules.MAX_PEGS);
        StatedRules stated = StatedRules.NOTHING.with(headers);
        rules = stated.on(
                pegs, symbols.size(), headers.get(Headers.COLOURS).line().number());
        known = KnownText.read(stated.known(), rules, symbols);
    }

    public static boolean isVersionLine(Line line) {
        return Headers.parse(line)
                .filter(header ->
                        header.name().equals(VERSION_HEADER) && header.value().matches("\\d+"))
                .isPresent();
    }

    public static SavedGame read(String text) throws BadInput {
        return read(text, true);
    }

    static SavedGame read(String text, boolean needsDraft) throws BadInput {
        return read(Line.allOf(text), needsDraft);
    }

    public static SavedGame read(List<Line> lines) throws BadInput {
        return read(lines, true);
    }

    private static SavedGame read(List<Line> lines, boolean needsDraft) throws BadInput {
        Headers headers = new Headers();
        List<Line> rows = new ArrayList<>();
        lines.stream()
                .filter(line -> !line.isEmpty() && !line.isComment())
                .forEach(line -> Headers.parse(line)
                        .filter(header ->
                                NAMES.contains(header.name()) || header.name().matches(Headers.YES_OR_NO))
                        .ifPresentOrElse(headers::add, () -> rows.add(line)));
        // The version is checked first, so that nothing in a newer version is taken for damage.
        Headers.Header version = headers.get(VERSION_HEADER);
        if (version.number(1, Long.MAX_VALUE) > VERSION) {
            throw version.line().bad(InputProblem.NEWER_VERSION, version.value(), VERSION);
        }
        SaveReader reader = new SaveReader(headers);
        Game game = reader.game(reader.rows(rows));
        return new SavedGame(
                game,
                needsDraft || headers.find("draft").isPresent() ? reader.draft() : Draft.blank(game.rules()),
                NotesText.read(headers, game),
                headers.get("aided").isYes(),
                headers.find("wrong-answers").isEmpty()
                        ? 0
                        : (int) headers.get("wrong-answers").number(0, Position.MAX_ROWS),
                friendsResult(headers));
    }

    private Draft draft() throws BadInput {
        Headers.Header draft = headers.get("draft");
        return RowText.draft(draft.value(), rules, symbols)
                .map(read -> rules.hasMarks() ? read.within(rules) : read)
                .orElseThrow(draft::bad);
    }

    private static String friendsResult(Headers headers) throws BadInput {
        try {
            return SetText.decoded(
                    headers.find("friend").map(Headers.Header::value).orElse(""));
        } catch (IllegalArgumentException malformed) {
            throw headers.get("friend").bad();
        }
    }

    /** Reads a list that {@link SaveWriter#techniques} wrote. Returns nothing if a technique is unknown. */
    public static Optional<Set<Lesson>> techniques(String names) {
        List<Optional<Lesson>> read = Stream.of(names.split("\\s+"))
                .filter(name -> !name.isEmpty())
                .map(name -> Spelling.read(Lesson.class, name).filter(Lesson::isPuzzle))
                .toList();
        return read.contains(Optional.<Lesson>empty())
                ? Optional.empty()
                : Optional.of(read.stream().flatMap(Optional::stream).collect(Collectors.toSet()));
    }

    private static PegSet pegSet(Headers headers) throws BadInput {
        Headers.Header colours = headers.get(Headers.COLOURS);
        // In version 1 every word is a colour of its own.
        boolean wordByWord = headers.get(VERSION_HEADER).number(1, VERSION) == 1
                && !colours.value().startsWith("[");
        List<String> all = colours.value().matches("\\d+")
                ? Alphabets.fromOne(colours.size(Expected.COLOURS, Rules.MAX_COLOURS))
                        .all()
                : wordByWord ? List.of(colours.value().split("\\s+")) : RowText.symbols(colours.value());
        if (all.isEmpty()
                || all.size() > Rules.MAX_COLOURS
                || !all.stream().allMatch(PegSet::isSymbol)
                || all.stream()
                        .anyMatch(symbol ->
                                all.stream().filter(symbol::equalsIgnoreCase).count() > 1)) {
            throw colours.bad();
        }
        Optional<Headers.Header> named = headers.find("peg-set");
        return new PegSet(
                all,
                named.isEmpty()
                        ? Optional.empty()
                        : Optional.of(SetText.read(named.get().value()).orElseThrow(named.get()::bad)));
    }

    private Game game(List<Row> rows) throws BadInput {
        Mode mode = headers.get("mode").choice(Mode.class);
        Optional<Code> secret =
                code("secret", text -> SecretScrambler.unscramble(text).filter(rules::allowsSecret));
        Optional<Match> match = mode == Mode.BREAK ? MatchText.read(headers, rules) : Optional.empty();
        if (match.isPresent()
                && (!List.of(Maker.HONEST, Maker.FRIEND)
                                .contains(headers.get("maker").choice(Maker.class))
                        || (secret.isEmpty()
                                && (!rows.isEmpty() || headers.find("ending").isPresent())))) {
            throw headers.get("match").bad();
        }
        if (!known.isEmpty() && mode != Mode.ASSIST) {
            throw headers.every(Headers.KNOWN).get(0).bad();
        }
        boolean limited = mode == Mode.BREAK
                || (mode != Mode.PUZZLE && headers.find("row-limit").isPresent());
        Rules played = limited
                ? rules.withTries(OptionalInt.of((int) headers.get("row-limit").number(1, Position.MAX_ROWS)))
                : rules;
        CodeMaker maker = switch (mode) {
            case ASSIST -> new PersonMaker(secret, false);
            case MAKE -> new PersonMaker(secret, headers.get("scores-itself").isYes());
            case BREAK -> computer(secret);
            case PUZZLE -> setter(rows, secret);
        };
        Optional<Strength> guesser = mode == Mode.MAKE
                ? Optional.of(headers.get("strength").choice(Strength.class))
                : match.isPresent() ? headers.findChoice("strength", Strength.class) : Optional.empty();
        Origin origin = match.isPresent() ? match.get() : origin(mode, secret.isPresent());
        Optional<Code> unscored = code(
                "unscored",
                text -> RowText.clue(text + " | ? ?", rules, symbols).map(Clue::guess));
        Optional<Ending> declared = headers.findChoice("ending", Ending.class);
        return new Game(played, symbols, maker, guesser, origin, known, rows, unscored, declared);
    }

    private Origin origin(Mode mode, boolean hasSecret) throws BadInput {
        boolean mayBeCounted = mode == Mode.BREAK || mode == Mode.PUZZLE;
        if (!mayBeCounted
                || (headers.find("id").isEmpty() && headers.find("practice").isPresent())) {
            return Origin.uncounted();
        }
        long id = headers.get("id").number(Long.MIN_VALUE, Long.MAX_VALUE);
        boolean late = headers.find("late").isPresent() && headers.get("late").isYes();
        return headers.findChoice("lesson", Lesson.class)
                .filter(lesson -> lesson.isPuzzle() ? hasSecret && mode == Mode.PUZZLE : mode == Mode.BREAK)
                .map(Origin.class::cast)
                .or(() -> Daily.withId(id).map(daily -> daily.beingLate(late)))
                .orElse(Origin.counted(id));
    }

    private CodeMaker computer(Optional<Code> secret) throws BadInput {
        Maker style = headers.get("maker").choice(Maker.class);
        if (style.isDealt() && secret.isEmpty()) {
            throw Headers.missing("secret");
        }
        return new ComputerMaker(style, headers.get("seed").number(Long.MIN_VALUE, Long.MAX_VALUE), secret);
    }

    /** Reads a puzzle's setter. A puzzle without a secret must have no rows, and all that is needed to make it. */
    private CodeMaker setter(List<Row> rows, Optional<Code> secret) throws BadInput {
        PuzzleSetter setter = new PuzzleSetter(
                headers.findChoice("series", PuzzleSetter.Series.class).orElse(PuzzleSetter.Series.LEVEL),
                headers.findChoice("level", Level.class),
                grading(),
                secret);
        if (secret.isEmpty() && (!rows.isEmpty() || !setter.canBeMadeOn(rules))) {
            throw Headers.missing("secret");
        }
        if (secret.isPresent()
                && new Position(rules, rows.stream().map(Row::clue).toList())
                                .wrongRows(secret.get())
                                .size()
                        != setter.lies()) {
            throw headers.get("secret").bad();
        }
        return setter;
    }

    private Optional<Grading> grading() throws BadInput {
        if (headers.find("difficulty").isEmpty()) {
            return Optional.empty();
        }
        Headers.Header header = headers.get("difficulty");
        Matcher parts = GRADING.matcher(header.value());
        if (!parts.matches()) {
            throw header.bad();
        }
        return Optional.of(new Grading(
                Integer.parseInt(parts.group(1)), techniques(parts.group(2)).orElseThrow(header::bad)));
    }

    private Optional<Code> code(String name, Function<String, Optional<Code>> reader) throws BadInput {
        Optional<Headers.Header> header = headers.find(name);
        return header.isEmpty()
                ? Optional.empty()
                : Optional.of(reader.apply(header.get().value()).orElseThrow(header.get()::bad));
    }

    /** Reads the rows. Their stated count reveals a file that was cut short at the end of a line. */
    private List<Row> rows(List<Line> lines) throws BadInput {
        List<Row> rows = new ArrayList<>();
        for (Line line : lines) {
            if (rows.size() == Position.MAX_ROWS) {
                throw line.bad(InputProblem.TOO_MANY_ROWS, Position.MAX_ROWS);
            }
            rows.add(new Row(RowText.clue(line.text(), rules, symbols)
                    .orElseThrow(() -> line.bad(InputProblem.NOT_A_SAVED_ROW, line.text()))));
        }
        for (Headers.Header header : headers.every("set-aside")) {
            Matcher row = numbered(header, Math.min(rows.size() + 1, Position.MAX_ROWS));
            rows.add(
                    Integer.parseInt(row.group(1)) - 1,
                    new Row(
                            RowText.clue(row.group(2), rules, symbols).orElseThrow(header::bad),
                            true,
                            Optional.empty(),
                            0));
        }
        for (Headers.Header header : headers.every("corrected")) {
            Matcher first = numbered(header, rows.size());
            int at = Integer.parseInt(first.group(1)) - 1;
            rows.set(
                    at,
                    new Row(
                            rows.get(at).clue(),
                            rows.get(at).setAside(),
                            Optional.of(KeysText.read(first.group(2))
                                    .map(DraftKeys::feedback)
                                    .filter(rules::admits)
                                    .orElseThrow(header::bad)),
                            0));
        }
        for (Headers.Header header : headers.every("changed-after")) {
            Matcher changed = numbered(header, rows.size());
            int at = Integer.parseInt(changed.group(1)) - 1;
            if (!changed.group(2).matches("\\d{1,4}")) {
                throw header.bad();
            }
            rows.set(at, rows.get(at).withChangedAfter(Integer.parseInt(changed.group(2))));
        }
        List<RowIndex> clueRows = new RowHistory(rows).clueRows();
        for (int clue : StatedRules.NOTHING.with(headers).checkedRows(clueRows.size())) {
            int at = clueRows.get(clue).value();
            rows.set(at, rows.get(at).checked());
        }
        Headers.Header count = headers.get("rows");
        if (count.number(0, Position.MAX_ROWS) != rows.size()) {
            throw count.line().bad(InputProblem.ROWS_MISSING, count.value(), rows.size());
        }
        return rows;
    }

    private static Matcher numbered(Headers.Header header, int most) throws BadInput {
        Matcher row = NUMBERED.matcher(header.value());
        if (!row.matches() || Integer.parseInt(row.group(1)) < 1 || Integer.parseInt(row.group(1)) > most) {
            throw header.bad();
        }
        return row;
    }
}
