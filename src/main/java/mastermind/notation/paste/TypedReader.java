package mastermind.notation.paste;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mastermind.game.Alphabets;
import mastermind.game.Game;
import mastermind.game.PegSet;
import mastermind.game.SavedGame;
import mastermind.notation.row.Consensus;
import mastermind.notation.row.GuessGrammar;
import mastermind.notation.row.MarksGrammar;
import mastermind.notation.row.Reading;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.GameRead;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.Line;
import mastermind.notation.text.Note;
import mastermind.notation.text.OtherReading;
import mastermind.notation.text.ReadOptions;
import mastermind.notation.text.RowText;
import mastermind.notation.text.Unstated;
import mastermind.rules.Clue;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Position;
import mastermind.rules.Rules;

/** Reads a typed game from its lines. */
public final class TypedReader {
    /** With fewer rows than this, first pegs that count up are likely enough to be chance. */
    private static final int ROWS_TO_SHOW_NUMBERING = 4;

    private static final int FIRST_CHARACTERS = 10_000;
    private static final Pattern BULLS_OR_COWS = Pattern.compile("(?i)\\b(?:bull|cow)s?\\b");

    private record Rows(Game game, List<Reading> readings) {}

    private interface Step<F, T> {
        T of(F row) throws BadInput;
    }

    private final SortedLines lines;
    private final BoardTerms terms;
    private final LineReader reader;
    private final List<Note> notes = new ArrayList<>();
    private boolean oIsExact;

    private TypedReader(SortedLines lines, ReadOptions options, Runnable checkpoint) throws BadInput {
        this.lines = lines;
        terms = BoardTerms.of(lines.headers, options).seeing(lines.body);
        reader = new LineReader(
                new GuessGrammar(terms.symbols(), terms.pegs().equals(OptionalInt.of(1))),
                terms.feedback(),
                checkpoint);
    }

    /** The checkpoint is run now and then, and may stop the reading by throwing. */
    public static GameRead read(List<Line> text, ReadOptions options, Runnable checkpoint) throws BadInput {
        TypedReader reader = new TypedReader(new SortedLines(text), options, checkpoint);
        Optional<Game> written = reader.asThisProgramWrites();
        return written.isPresent()
                ? new GameRead(
                        new SavedGame(written.get()),
                        List.of(),
                        new Unstated(false, reader.terms.stated().repeats().isEmpty(), false, List.of()))
                : reader.read(text);
    }

    /** A stated board, and nothing but rows such as {@code 1 1 2 2 | 1 0}, leave nothing to work out. */
    private Optional<Game> asThisProgramWrites() throws BadInput {
        if (terms.pegs().isEmpty()
                || terms.colours().isEmpty()
                || lines.headingLine.isPresent()
                || !lines.comments.isEmpty()
                || lines.body.size() > Position.MAX_ROWS) {
            return Optional.empty();
        }
        PegSet symbols = terms.symbols()
                .orElseGet(() -> Alphabets.fromOne(terms.colours().get().count()));
        try {
            Rules rules = terms.rules(List.of(), symbols);
            List<Clue> rows = lines.body.stream()
                    .map(line -> RowText.clue(line.text(), rules, symbols))
                    .takeWhile(Optional::isPresent)
                    .map(Optional::get)
                    .toList();
            return rows.isEmpty() || rows.size() < lines.body.size()
                    ? Optional.empty()
                    : Optional.of(terms.game(rules, symbols, rows));
        } catch (BadInput bad) {
            // The full reading gives the fault its line.
            return Optional.empty();
        }
    }

    private GameRead read(List<Line> text) throws BadInput {
        requireAReadableStart();
        FoundRows found = rowsAmong(lines.body);
        oIsExact = SkippedText.makesOExact(
                Stream.concat(found.skipped().stream(), lines.comments.stream()).toList());
        if (found.rows().size() > Position.MAX_ROWS) {
            throw found.rows().get(Position.MAX_ROWS).bad(InputProblem.TOO_MANY_ROWS, Position.MAX_ROWS);
        }
        try {
            Rows rows = lines.sheet.isPresent() ? rows(found.rows()) : freeForm(found.rows());
            SkippedText skipped = new SkippedText(
                    found.skipped(),
                    lines.comments,
                    rows.readings(),
                    lines.sheet.isPresent() || !lines.heading.order().isEmpty());
            notes.addAll(0, noteOf(skipped.check(rows.game(), terms, reader)));
            skipped.unreadHeading().ifPresent(heading -> notes.add(new Note(Note.Kind.HEADING_UNREAD, heading.text())));
            lines.sheet.ifPresent(sheet ->
                    sheet.ignoredTitles().forEach(title -> notes.add(new Note(Note.Kind.COLUMN_IGNORED, title))));
            return new GameRead(
                    new SavedGame(rows.game()),
                    List.copyOf(notes),
                    new Unstated(
                            terms.colours().isEmpty(),
                            terms.stated().repeats().isEmpty(),
                            text.stream()
                                    .anyMatch(line ->
                                            BULLS_OR_COWS.matcher(line.text()).find()),
                            otherReadings(rows, skipped)));
        } catch (BadInput bad) {
            throw BadInput.of(bad.all(), noteOf(found.skipped()));
        }
    }

    /** A long text whose first lines are nearly all at fault is refused without a look at the rest. */
    private void requireAReadableStart() throws BadInput {
        int first = 0;
        for (int length = 0;
                first < Math.min(lines.body.size(), Consensus.MOST_FAULTS) && length < FIRST_CHARACTERS;
                first++) {
            length += lines.body.get(first).text().length();
        }
        if (lines.body.size() > 2 * first && lines.sheet.isEmpty()) {
            try {
                freeForm(rowsAmong(lines.body.subList(0, first)).rows());
            } catch (BadInput bad) {
                if (bad.all().size() >= first - 1) {
                    throw bad;
                }
            }
            notes.clear();
        }
    }

    private FoundRows rowsAmong(List<Line> body) {
        FoundRows found = lines.sheet
                .map(sheet -> FoundRows.in(sheet, lines.aboveSheet, body, reader))
                .orElseGet(() -> FoundRows.among(body, reader));
        // Under a header, lines that are all passed over are more likely rows in a form that is not known.
        return found.rows().isEmpty()
                        && terms.pegs().isPresent()
                        && found.skipped().size() > 1
                ? new FoundRows(found.skipped(), List.of())
                : found;
    }

    private static List<Note> noteOf(List<Line> skipped) {
        return skipped.isEmpty() ? List.of() : List.of(Note.skipped(skipped));
    }

    /** What a header or an option states is not in doubt. */
    private List<OtherReading> otherReadings(Rows rows, SkippedText skipped) {
        if (rows.readings().isEmpty()) {
            return List.of();
        }
        Ambiguities doubts =
                new Ambiguities(rows.readings(), rows.game().rules().pegs(), skipped);
        List<OtherReading> all = new ArrayList<>(terms.stated().feedback().isEmpty() ? doubts.ofFeedback() : List.of());
        if (terms.colours().isEmpty()) {
            doubts.ofColours(rows.game().pegSet(), lines.headingLine).ifPresent(all::add);
        }
        doubts.ofGames().ifPresent(all::add);
        return all;
    }

    private Rows freeForm(List<Line> rows) throws BadInput {
        return switch (lines.heading.numbered() ? RowNumbers.FirstNumber.ROW_NUMBER : RowNumbers.firstNumber(rows)) {
            case PEG -> rows(rows);
            case ROW_NUMBER -> numbered(rows);
            case EITHER -> withFirstPegsOrNumbers(rows);
        };
    }

    /** Stated pegs say whether there is room for a number. */
    private Rows numbered(List<Line> rows) throws BadInput {
        try {
            return rows(RowNumbers.labelled(rows));
        } catch (BadInput bad) {
            if (terms.pegs().isEmpty()) {
                throw bad;
            }
            return withFirstPegsOrNumbers(rows);
        }
    }

    private Rows withFirstPegsOrNumbers(List<Line> rowLines) throws BadInput {
        Rows rows;
        try {
            rows = rows(rowLines);
        } catch (BadInput notPegs) {
            notes.add(new Note(Note.Kind.ROW_NUMBERS, ""));
            return rows(RowNumbers.labelled(rowLines));
        }
        if (terms.pegs().isEmpty()
                && RowNumbers.firstPegsAloneCountUp(rows.game().position())) {
            int pegs = rows.game().rules().pegs();
            if (rowLines.size() >= ROWS_TO_SHOW_NUMBERING) {
                throw rowLines.get(0).bad(InputProblem.UNCLEAR_NUMBERS, pegs, pegs - 1);
            }
            notes.add(new Note(Note.Kind.NUMBERS_AS_PEGS, ""));
        }
        return rows;
    }

    /** It goes on past a line that is at fault, so that all such lines are reported together. */
    private Rows rows(List<Line> rowLines) throws BadInput {
        List<BadInput> faults = new ArrayList<>();
        try {
            List<Reading> rows = new Consensus(each(rowLines, this::candidate, faults), reader.guesses, terms.pegs())
                    .readings(faults);
            PegSet symbols = terms.pegSet(rows, faults);
            Rules rules = terms.rules(rows, symbols);
            boolean bIsWhite = rows.stream().anyMatch(row -> row.feedback().makesBWhite());
            List<Clue> clues = each(
                    rows,
                    row -> new Clue(
                            CodeReader.code(row.line(), row.symbols(), rules, symbols),
                            row.feedback().meaning(row.line(), bIsWhite, rules)),
                    faults);
            if (faults.isEmpty()) {
                Game game = terms.game(rules, symbols, clues);
                MarksGrammar.doubt(rows, rules.hasMarks()).ifPresent(notes::add);
                return new Rows(game, rows);
            }
        } catch (BadInput bad) {
            // With rows left out, what is wrong with the rest as a whole may be wrong no longer.
            if (faults.isEmpty()) {
                throw bad;
            }
        }
        Set<Long> reported = new HashSet<>();
        throw BadInput.of(
                faults.stream().filter(fault -> reported.add(fault.line())).toList(), List.of());
    }

    private Consensus.Candidate candidate(Line line) throws BadInput {
        List<Reading> readings = lines.sheet.isPresent()
                ? lines.sheet.get().readings(line, reader.guesses, reader.rule)
                : reader.readings(line).stream()
                        .map(lines.heading::applyTo)
                        .map(row -> oIsExact ? row.with(row.feedback().withOExact()) : row)
                        .toList();
        return new Consensus.Candidate(
                line,
                reader.rule == FeedbackKind.SLOTS ? MarksGrammar.sound(line, readings, reader.guesses) : readings);
    }

    private static <F, T> List<T> each(List<F> rows, Step<F, T> step, List<BadInput> faults) {
        List<T> results = new ArrayList<>();
        for (F row : rows) {
            try {
                results.add(step.of(row));
            } catch (BadInput bad) {
                faults.add(bad);
            }
        }
        return results;
    }
}
