package mastermind.notation.paste;

import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;
import static mastermind.notation.row.Patterns.has;
import static mastermind.notation.row.Patterns.is;
import static mastermind.notation.row.Patterns.replace;
import static mastermind.notation.text.InputProblem.TOO_MANY_ROWS;
import static mastermind.notation.text.Note.Kind.BULLS_AND_COWS;
import static mastermind.notation.text.Note.Kind.COLUMN_IGNORED;
import static mastermind.notation.text.Note.Kind.LOOKS_LIKE_MARKS;
import static mastermind.rules.Position.MAX_ROWS;
import static mastermind.rules.RuleOption.REPEATS;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import mastermind.game.PegSet;
import mastermind.game.SavedGame;
import mastermind.notation.paste.Doubt.When;
import mastermind.notation.row.FeedbackForms;
import mastermind.notation.row.Spreadsheet;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Headers;
import mastermind.notation.text.Line;
import mastermind.notation.text.Note;
import mastermind.notation.text.ReadOptions;
import mastermind.rules.Rules;

/**
 * This class reads a typed game in five steps. {@link GuessFinder} finds the guesses, {@link Layout} gives each its
 * feedback, {@link Scores} scores it, {@link OtherLines} accounts for every other line, and {@link Doubts} lists what
 * was assumed.
 */
public final class TypedReader {
    static final int MOST_FAULTS = 100;
    private final List<Line> text;
    private final ReadOptions options;
    private final SortedLines lines;
    private final BoardTerms terms;
    private final GuessScanner scanner;

    private TypedReader(List<Line> text, ReadOptions options) throws BadInput {
        this.text = text;
        this.options = options;
        lines = new SortedLines(text);
        terms = BoardTerms.of(lines.headers, options, lines.body);
        scanner = new GuessScanner(terms.symbols(), terms.pegs());
    }

    /** Returns the games of a text under one set of headers. A win and an empty line end each but the last. */
    public static List<GameRead> read(List<Line> text, ReadOptions options) throws BadInput {
        return new TypedReader(text, options).read();
    }

    private List<GameRead> read() throws BadInput {
        List<Layout> layouts = layouts();
        Layout layout = layouts.get(0);
        if (layout.rows().isEmpty() && !lines.faults.isEmpty()) {
            throw BadInput.of(lines.faults);
        }
        Scores scores = Scores.of(layout, lines.comments);
        Doubts doubts = new Doubts(text.isEmpty() ? 1 : text.get(0).number(), lines, terms, layout, scores);
        PegSet symbols = terms.pegSet(layout.firstLine(), layout.guessed(), doubts.areOfDigits());
        Rules rules = terms.rules(layout.firstLine(), layout.pegs(), symbols);
        StrayRows strays = new StrayRows(layout, scores, rules, symbols);
        ScoredRows scored = ScoredRows.of(scores, rules, symbols, terms, strays.outliers(), lines.faults);
        NavigableSet<Long> ends = scored.endsOfGames(lines.gaps);
        if (!ends.isEmpty()) {
            return readAll(text.stream()
                    .collect(groupingBy(
                            line -> Objects.requireNonNullElse(ends.lower(line.number()), 0L),
                            TreeMap::new,
                            toCollection(() -> new ArrayList<>(lines.shared))))
                    .values());
        }
        if (scored.rows().size() > MAX_ROWS) {
            throw scored.rows().get(MAX_ROWS).line().bad(TOO_MANY_ROWS, MAX_ROWS);
        }
        List<Doubt> assumed = doubts.listed(layouts, rules, symbols, scored);
        Set<Line> askedElsewhere = Stream.concat(
                        scores.legend().lines().stream(),
                        assumed.stream()
                                .filter(doubt -> doubt.when() != When.BEFORE_ACCUSING)
                                .map(Doubt::line))
                .collect(toSet());
        List<Line> leftOut = new OtherLines(
                        strays,
                        new Statements(rules.pegs(), symbols, terms, layout.ownWords()),
                        scanner,
                        askedElsewhere)
                .check(lines.comments, lines.faults);
        Set<Long> reported = new HashSet<>();
        return List.of(new GameRead(
                new SavedGame(terms.stated().game(rules, symbols, scored.clues())),
                notes(leftOut, scores),
                terms.colours().isEmpty(),
                scored.questions(),
                lines.faults.stream()
                        .filter(fault -> reported.add(fault.line()))
                        .limit(MOST_FAULTS)
                        .toList(),
                assumed,
                this::reread));
    }

    private List<GameRead> reread(TextEdit edit) throws BadInput {
        return readAll(SeveralGames.in(edit.appliedTo(text)));
    }

    private List<GameRead> readAll(Collection<? extends List<Line>> parts) throws BadInput {
        List<GameRead> games = new ArrayList<>();
        for (List<Line> part : parts) {
            games.addAll(read(part, options));
        }
        return games;
    }

    /**
     * Returns the best layouts for the text. In a text with no other rows, lines that start with #1, #2 and so on are
     * taken as the rows instead of as comments.
     */
    private List<Layout> layouts() throws BadInput {
        Wordings wordings = new Wordings(
                lines.headers.every(Headers.MEANS),
                new FeedbackForms(terms.stated().told(), lines.heading.pair().orElse("$1B$2W")));
        Function<List<Line>, List<Layout>> finder =
                body -> new GuessFinder(scanner.scan(body), wordings, terms.pegs(), lines.heading.numbered()).best();

        List<Line> numbered = lines.comments.stream()
                .filter(comment -> has(comment, "^\\s*+#\\s?\\d{1,4}+[\\s.):,]"))
                .toList();
        if (!numbered.isEmpty() && has(numbered.get(0), "^\\W++1\\D")) {
            List<Layout> found = finder.apply(Stream.concat(
                            lines.body.stream(),
                            numbered.stream()
                                    .map(line ->
                                            Decoration.removed(line.with(replace(line.text(), "^\\s*+#\\s?", "#")))))
                    .sorted(comparingLong(Line::number))
                    .toList());
            if (found.get(0).rows().stream().allMatch(row -> row.line().isComment())) {
                lines.comments.removeAll(numbered);
                return found;
            }
        }
        return finder.apply(lines.body);
    }

    private List<Note> notes(List<Line> leftOut, Scores scores) {
        List<Note> notes = new ArrayList<>(leftOut.isEmpty() ? List.of() : List.of(Note.skipped(leftOut)));
        lines.sheet.stream()
                .flatMap(Spreadsheet::ignoredTitles)
                .forEach(title -> notes.add(new Note(COLUMN_IGNORED, title)));
        if (scores.looksLikeMarks()) {
            notes.add(new Note(LOOKS_LIKE_MARKS, ""));
        }
        if (terms.stated().lacks(REPEATS)
                && scores.layout().rows().stream()
                        .allMatch(row -> is(String.join("", row.symbols()), "(?!.*(.).*\\1)\\d++"))
                && text.stream().anyMatch(line -> has(line, "(?i)\\b(?:bull|cow)s?\\b"))) {
            notes.add(new Note(BULLS_AND_COWS, ""));
        }
        return notes;
    }
}
