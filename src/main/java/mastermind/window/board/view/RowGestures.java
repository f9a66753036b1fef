package mastermind.window.board.view;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import mastermind.rules.RowIndex;
import mastermind.window.board.Board;
import mastermind.window.board.RowsPresenter.Action;
import mastermind.window.parts.Part;
import mastermind.window.parts.view.PartsView;
import mastermind.window.parts.view.PegContext;
import mastermind.window.parts.view.ScoringView;
import mastermind.wording.Words;

/**
 * This record turns clicks, drops and keys on a row into calls of the presenters. {@code onDone} hears when the
 * keyboard should play on.
 */
record RowGestures(Board board, PegContext pegs, PartsView parts, Runnable onDone) {
    /**
     * A click on a played peg corrects it, or else offers to note something of it. The holes of a vacant row stand in
     * for those of the entry row.
     */
    void clickPeg(RowIndex row, int slot, Node peg) {
        if (isVacant(row)) {
            board.draft().moveTo(slot);
        } else if (board.rows().actions(row).contains(Action.CORRECT)) {
            board.rows().correct(row, slot);
        } else {
            parts.popUp(board.notes().actionsOnPeg(row, slot), peg);
        }
    }

    /** Takes a click on the score of a row. The slot is that of the mark, or 0 for a tray of key pegs. */
    void clickKeys(RowIndex row, int slot, Node anchor) {
        List<Action> offered = board.rows().actions(row);
        if (offered.contains(Action.CORRECT)) {
            board.rows().correct(row, board.rows().state().pegs() + slot);
        } else {
            Stream.of(Action.NAME_AS_LIE, Action.FLAG, Action.UNFLAG, Action.WHY)
                    .filter(offered::contains)
                    .findFirst()
                    .ifPresent(action -> perform(action, row, anchor));
        }
    }

    void drop(RowIndex row, int slot, int colour) {
        if (isVacant(row)) {
            board.draft().placeAt(slot, colour);
        } else {
            board.rows().drop(row, slot, colour);
        }
        onDone.run();
    }

    void perform(Action action, RowIndex row, Node anchor) {
        if (action == Action.WHY) {
            board.rows().scoring(row).ifPresent(scoring -> ScoringView.popOver(pegs, scoring, anchor));
        } else {
            board.rows().perform(action, row);
            onDone.run();
        }
    }

    /** Offers what can be done to the row, and to its peg in this slot unless that is -1. */
    void offerActions(RowIndex row, int slot, Node anchor) {
        List<Part> items = new ArrayList<>(board.notes().actionsOnPeg(row, slot));
        if (!items.isEmpty()) {
            items.add(Part.Text.SEPARATOR);
        }
        board.rows()
                .actions(row)
                .forEach(action -> items.add(
                        new Part.Button("row", Words.of("row.action", action), () -> perform(action, row, anchor))));
        parts.popUp(items, anchor);
    }

    private boolean isVacant(RowIndex row) {
        return row.value() >= board.rows().state().rows().size();
    }
}
