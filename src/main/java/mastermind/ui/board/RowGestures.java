package mastermind.ui.board;

import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import mastermind.presenter.board.RowState;
import mastermind.presenter.board.RowsPresenter;
import mastermind.presenter.board.Scoring;
import mastermind.rules.RowIndex;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.ScoringView;
import mastermind.ui.parts.Theme;
import mastermind.wording.Words;
import org.controlsfx.control.PopOver;

/** What clicks, drops and keys on a row ask of the presenter. */
final class RowGestures {
    private final RowsPresenter presenter;
    private final PegContext pegs;
    private final Runnable onDone;

    RowGestures(RowsPresenter presenter, PegContext pegs, Runnable onDone) {
        this.presenter = presenter;
        this.pegs = pegs;
        this.onDone = onDone;
    }

    void correct(RowIndex row, int cursor) {
        presenter.correct(row, cursor);
        onDone.run();
    }

    void drop(RowIndex row, int slot, int colour) {
        presenter.drop(row, slot, colour);
        onDone.run();
    }

    void perform(RowState.Action action, RowIndex row, Node anchor) {
        if (action == RowState.Action.WHY) {
            presenter.scoring(row).ifPresent(scoring -> explain(scoring, anchor));
        } else {
            presenter.perform(action, row);
            onDone.run();
        }
    }

    void offerActions(RowState row, Node anchor) {
        ContextMenu menu = new ContextMenu();
        row.actions()
                .forEach(action -> menu.getItems()
                        .add(Controls.menuItem(
                                Words.of("row.action", action), () -> perform(action, row.row(), anchor))));
        menu.show(anchor, Side.BOTTOM, 0, 0);
    }

    private void explain(Scoring scoring, Node anchor) {
        PopOver popOver = new PopOver(new ScoringView(pegs, scoring));
        popOver.setDetachable(false);
        popOver.setAnimated(pegs.motion.get());
        popOver.setArrowLocation(PopOver.ArrowLocation.LEFT_CENTER);
        Theme.follow(anchor.getScene().getWindow(), popOver.getRoot());
        popOver.show(anchor);
    }
}
