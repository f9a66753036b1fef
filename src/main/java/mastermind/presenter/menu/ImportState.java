package mastermind.presenter.menu;

import java.util.List;
import mastermind.presenter.board.RowState;

/**
 * What was understood of a text, before it replaces the game. After a change that does not work there is an error, and
 * the rows are those of the last reading that did.
 *
 * @param colours as in a {@code colours} header; it can be changed if it was {@code assumed}
 * @param position from 1 to {@code positions}
 */
public record ImportState(
        String board,
        List<RowState> rows,
        List<String> notes,
        String colours,
        boolean assumed,
        boolean repeats,
        int position,
        int positions,
        String error) {
    ImportState withError(String message) {
        return new ImportState(board, rows, notes, colours, assumed, repeats, position, positions, message);
    }
}
