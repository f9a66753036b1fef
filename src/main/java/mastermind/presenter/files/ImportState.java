package mastermind.presenter.files;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import mastermind.game.Game;
import mastermind.notation.GameWriter;
import mastermind.presenter.board.RowState;
import mastermind.presenter.state.Palette;
import mastermind.rules.Clues;
import mastermind.rules.RowIndex;
import mastermind.wording.InputWords;
import mastermind.wording.Names;
import mastermind.wording.Words;

/**
 * What was understood of a text, before it replaces the game. After a change that does not work there is an error, and
 * the rows are those of the last reading that did.
 *
 * @param colours as in a {@code colours} header; it can be changed if it was {@code assumed}
 * @param position from 1 to {@code positions}
 */
public record ImportState(
        String board,
        int pegs,
        List<RowState> rows,
        Palette palette,
        List<String> notes,
        String colours,
        boolean assumed,
        boolean repeats,
        int position,
        int positions,
        String error) {
    static ImportState of(Source.Read read, boolean assumed) {
        Game game = read.chosen().game();
        Palette palette = Palette.of(game);
        Clues clues = game.clues();
        List<RowState> rows = IntStream.range(0, clues.size())
                .mapToObj(row -> RowState.plain(
                        new RowIndex(row),
                        palette,
                        clues.row(row).guess(),
                        Optional.of(clues.row(row).feedback())))
                .toList();
        List<String> notes = read.notes().stream()
                .map(note -> Words.capitalised(InputWords.note(note)) + ".")
                .toList();
        return new ImportState(
                Words.text("import.summary", Names.board(game.board()), rows.size()),
                game.board().pegs(),
                rows,
                palette,
                notes,
                GameWriter.colours(game.pegSet()),
                assumed,
                game.board().repeats(),
                read.position(),
                read.positions(),
                "");
    }

    public boolean acceptable() {
        return error.isEmpty();
    }

    ImportState withError(String message) {
        return new ImportState(
                board, pegs, rows, palette, notes, colours, assumed, repeats, position, positions, message);
    }
}
