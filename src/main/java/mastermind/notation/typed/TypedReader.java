package mastermind.notation.typed;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import mastermind.game.Game;
import mastermind.game.PegSet;
import mastermind.game.SavedGame;
import mastermind.notation.row.Consensus;
import mastermind.notation.row.GuessGrammar;
import mastermind.notation.row.Reading;
import mastermind.notation.row.Spreadsheet;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.Line;
import mastermind.notation.text.Note;
import mastermind.notation.text.ReadOptions;
import mastermind.notation.text.Spelling;
import mastermind.rules.Board;
import mastermind.rules.Clue;
import mastermind.rules.Clues;

/** Reads a typed or saved game from its lines. */
public final class TypedReader {

    private final Headers headers = new Headers();
    private final List<Line> rowLines = new ArrayList<>();
    private final ReadOptions options;
    private final Consumer<Note> onNote;
    private Optional<Spreadsheet> sheet = Optional.empty();

    private TypedReader(ReadOptions options, Consumer<Note> onNote) {
        this.options = options;
        this.onNote = onNote;
    }

    /** {@code saved} is what {@link SaveReader#isSave} says of the lines. */
    public static SavedGame read(List<Line> lines, boolean saved, ReadOptions options, Consumer<Note> onNote)
            throws BadInput {
        TypedReader reader = new TypedReader(options, onNote);

        for (Iterator<Line> rest = lines.iterator(); rest.hasNext(); ) {
            reader.sort(rest.next(), rest, saved);
        }
        Game game = reader.game();
        return saved ? SaveReader.read(reader.headers, game) : new SavedGame(game);
    }

    private void sort(Line line, Iterator<Line> rest, boolean saved) throws BadInput {
        Optional<Headers.Header> header =
                Headers.parse(line).filter(found -> Headers.isAboutBoard(found) || (saved && SaveReader.knows(found)));
        if (LineKinds.isSkipped(line)
                || sheet.filter(table -> table.isEmpty(line)).isPresent()) {
            return;
        }
        if (line.text().indexOf('\uFFFD') >= 0) {
            throw line.bad(InputProblem.NOT_UNICODE);
        }
        if (header.isPresent()) {
            headers.add(header.get());
        } else if (!saved
                && rowLines.isEmpty()
                && sheet.isEmpty()
                && Spreadsheet.headedBy(line).isPresent()) {
            sheet = Spreadsheet.headedBy(line);
            sheet.orElseThrow()
                    .ignoredTitles()
                    .forEach(title -> onNote.accept(new Note(Note.Kind.COLUMN_IGNORED, BadInput.quotable(title))));
        } else if (rowLines.size() == Clues.MAX_ROWS) {
            throw line.bad(InputProblem.TOO_MANY_ROWS, Clues.MAX_ROWS);
        } else {
            rowLines.add(wholeRow(line, rest));
        }
    }

    /** A quoted cell of a table may run over several lines. */
    private Line wholeRow(Line first, Iterator<Line> rest) throws BadInput {
        String text = first.text();
        while (sheet.isPresent()
                && text.chars().filter(character -> character == '"').count() % 2 == 1
                && rest.hasNext()
                && text.length() <= LineKinds.LONGEST_ROW) {
            text += " " + rest.next().text();
        }
        if (text.strip().length() > LineKinds.LONGEST_ROW) {
            throw first.bad(InputProblem.LINE_TOO_LONG, LineKinds.LONGEST_ROW);
        }
        return new Line(first.number(), text);
    }

    private Game game() throws BadInput {
        BoardTerms terms = BoardTerms.of(headers, options);
        List<Reading> rows = readings(terms);
        PegSet symbols = terms.pegSet(rows);
        if (terms.colours().isEmpty()) {
            onNote.accept(new Note(Note.Kind.COLOURS_ASSUMED, String.join(" ", symbols.all())));
        }
        Board board = terms.board(rows, symbols);
        boolean usesA = rows.stream().anyMatch(row -> row.feedback().usesA());
        List<Clue> clues = new ArrayList<>();
        for (Reading row : rows) {
            if (usesA && row.feedback().b() > 0 && row.feedback().white() > 0) {
                throw row.line().bad(InputProblem.MIXED_FEEDBACK);
            }
            if (row.feedback().hasWhitesAlone()) {
                throw row.line().bad(InputProblem.WHITES_ALONE);
            }
            if (!row.feedback().suits(board.feedback(), board.pegs())) {
                throw row.line().bad(InputProblem.NOT_ONE_COUNT, Spelling.of(board.feedback()));
            }
            clues.add(new Clue(
                    CodeReader.code(row.line(), row.symbols(), board, symbols),
                    row.feedback().feedback(usesA, board.feedback())));
        }
        return Game.copiedFrom(new Clues(board, clues), symbols);
    }

    private List<Reading> readings(BoardTerms terms) throws BadInput {
        GuessGrammar guesses = new GuessGrammar(terms.symbols(), terms.pegs().equals(OptionalInt.of(1)));
        List<Consensus.Candidate> candidates = new ArrayList<>();
        for (Line line : rowLines) {
            List<Reading> readings = sheet.isPresent()
                    ? sheet.get().readings(line, guesses, terms.feedback())
                    : Reading.all(line, guesses, terms.feedback());
            Optional<Headers.Header> header =
                    Headers.parse(line).filter(found -> !found.name().equals("guess"));
            if (readings.isEmpty()
                    && header.isPresent()
                    && !header.get().value().isEmpty()) {
                throw line.bad(InputProblem.UNKNOWN_HEADER, header.get().name());
            }
            candidates.add(new Consensus.Candidate(line, readings));
        }
        return new Consensus(candidates, guesses, terms.pegs()).readings();
    }
}
