package mastermind.notation.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mastermind.game.Game;
import mastermind.game.PegSet;
import mastermind.notation.row.Consensus;
import mastermind.notation.row.GuessGrammar;
import mastermind.notation.row.MarksGrammar;
import mastermind.notation.row.Notation;
import mastermind.notation.row.Reading;
import mastermind.notation.row.RowWords;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Headers;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.Line;
import mastermind.notation.text.Note;
import mastermind.notation.text.ReadOptions;
import mastermind.notation.text.Unstated;
import mastermind.rules.Clue;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Position;
import mastermind.rules.Rules;

/** Reads a typed game from its lines. */
public final class TypedReader {
    public record Result(Game game, List<Note> notes, Unstated unstated) {}

    /** With fewer rows than this, first pegs that count up are likely enough to be chance. */
    private static final int ROWS_TO_SHOW_NUMBERING = 4;

    private static final Pattern BULLS_OR_COWS = Pattern.compile("(?i)\\b(?:bull|cow)s?\\b");

    private final SortedLines lines;
    private final BoardTerms terms;
    private final GuessGrammar guesses;
    private final List<Note> notes = new ArrayList<>();
    private Set<Notation> notations = Set.of();

    private TypedReader(SortedLines lines, ReadOptions options) throws BadInput {
        this.lines = lines;
        terms = BoardTerms.of(lines.headers, options).seeing(lines.rows);
        guesses = new GuessGrammar(terms.symbols(), terms.pegs().equals(OptionalInt.of(1)));
    }

    public static Result read(List<Line> text, ReadOptions options) throws BadInput {

        SortedLines lines = new SortedLines(text);
        TypedReader reader = new TypedReader(lines, options);

        Game game = lines.sheet.isPresent() ? reader.game(RowLayout.withinLimit(lines.rows)) : reader.freeForm();
        Unstated unstated = new Unstated(
                reader.terms.colours().isEmpty(),
                reader.terms.stated().repeats().isEmpty(),
                text.stream()
                        .anyMatch(line -> BULLS_OR_COWS.matcher(line.text()).find()));
        reader.account(new SkippedText(
                game,
                unstated,
                reader.guesses,
                reader.notations,
                lines.sheet.isPresent() || !lines.heading.order().isEmpty()));
        return new Result(game, List.copyOf(reader.notes), unstated);
    }

    private void account(SkippedText skipped) throws BadInput {
        for (Line title : lines.titles) {
            notes.add(skipped.title(title));
        }
        for (Line comment : lines.comments) {
            skipped.comment(
                            comment,
                            lines.rows.stream()
                                    .filter(row -> row.number() < comment.number())
                                    .count())
                    .ifPresent(notes::add);
        }
        lines.sheet.ifPresent(sheet ->
                sheet.ignoredTitles().forEach(title -> notes.add(new Note(Note.Kind.COLUMN_IGNORED, title))));
    }

    private Game freeForm() throws BadInput {
        List<Line> rows = RowLayout.oneEach(lines.rows, terms.feedback());
        return switch (lines.heading.numbered() ? RowLayout.FirstNumber.ROW_NUMBER : RowLayout.firstNumber(rows)) {
            case PEG -> game(rows);
            case ROW_NUMBER -> numbered(rows);
            case EITHER -> withFirstPegsOrNumbers(rows);
        };
    }

    /** Stated pegs say whether there is room for a number. */
    private Game numbered(List<Line> rows) throws BadInput {
        try {
            return game(RowLayout.labelled(rows));
        } catch (BadInput bad) {
            if (terms.pegs().isEmpty()) {
                throw bad;
            }
            return withFirstPegsOrNumbers(rows);
        }
    }

    private Game withFirstPegsOrNumbers(List<Line> rows) throws BadInput {
        Game game;
        try {
            game = game(rows);
        } catch (BadInput notPegs) {
            notes.add(new Note(Note.Kind.ROW_NUMBERS, ""));
            return game(RowLayout.labelled(rows));
        }
        if (terms.pegs().isEmpty() && firstPegsAloneCountUp(game.position())) {
            if (rows.size() >= ROWS_TO_SHOW_NUMBERING) {
                throw rows.get(0)
                        .bad(
                                InputProblem.UNCLEAR_NUMBERS,
                                game.rules().pegs(),
                                game.rules().pegs() - 1);
            }
            notes.add(new Note(Note.Kind.NUMBERS_AS_PEGS, ""));
        }
        return game;
    }

    /** Someone who plays 1 1 1 1, 2 2 2 2 and so on, or changes only the first peg, moves the second peg in step. */
    private static boolean firstPegsAloneCountUp(Position position) {
        IntFunction<Set<Integer>> steps = slot -> IntStream.range(1, position.size())
                .mapToObj(row -> position.row(row).guess().colourAt(slot)
                        - position.row(row - 1).guess().colourAt(slot))
                .collect(Collectors.toSet());
        return position.rules().pegs() > 1
                && steps.apply(0).equals(Set.of(1))
                && steps.apply(1).size() > 1;
    }

    private Game game(List<Line> rowLines) throws BadInput {
        List<Reading> rows = readings(rowLines);
        PegSet symbols = terms.pegSet(rows);
        Rules rules = terms.rules(rows, symbols);
        boolean bIsWhite = rows.stream().anyMatch(row -> row.feedback().makesBWhite());
        notations = rows.stream().map(row -> row.feedback().notation()).collect(Collectors.toSet());
        List<Clue> clues = new ArrayList<>();
        for (Reading row : rows) {
            clues.add(new Clue(
                    CodeReader.code(row.line(), row.symbols(), rules, symbols),
                    row.feedback().meaning(row.line(), bIsWhite, rules)));
        }
        Game game = terms.game(rules, symbols, clues);
        MarksGrammar.doubt(rows, rules.hasMarks()).ifPresent(notes::add);
        return game;
    }

    /** No line is looked at after one that has no reading, or only readings that are too long. */
    private List<Reading> readings(List<Line> rowLines) throws BadInput {
        List<Consensus.Candidate> candidates = new ArrayList<>();
        for (Line line : rowLines) {
            List<Reading> readings = lines.sheet.isPresent()
                    ? lines.sheet.get().readings(line, guesses, terms.feedback())
                    : Reading.all(line, guesses, terms.feedback()).stream()
                            .map(lines.heading::applyTo)
                            .toList();
            Optional<Headers.Header> header =
                    Headers.parse(line).filter(found -> !found.name().matches(RowWords.NAMES));
            if (readings.isEmpty()
                    && header.isPresent()
                    && !header.get().value().isEmpty()) {
                throw line.bad(InputProblem.UNKNOWN_HEADER, header.get().name());
            }
            candidates.add(new Consensus.Candidate(
                    line,
                    terms.feedback() == FeedbackKind.SLOTS ? MarksGrammar.sound(line, readings, guesses) : readings));
            if (readings.stream().allMatch(reading -> reading.pegs() > Rules.MAX_PEGS)) {
                break;
            }
        }
        return new Consensus(candidates, guesses, terms.pegs()).readings();
    }
}
