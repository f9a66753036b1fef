package mastermind.ui.board;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import mastermind.presenter.Presenters;
import mastermind.presenter.board.RowState;
import mastermind.presenter.board.RowsPresenter;
import mastermind.rules.RowIndex;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.ScoringView;
import mastermind.wording.Words;
import org.controlsfx.control.PopOver;

/** What clicks, drops and keys on a row ask of the presenter. */
final class RowGestures {
    private final Presenters presenters;
    private final RowsPresenter presenter;
    private final PegContext pegs;
    private final Runnable onDone;
    private final ContextMenu menu = new ContextMenu();

    RowGestures(Presenters presenters, PegContext pegs, Runnable onDone) {
        this.presenters = presenters;
        presenter = presenters.rows;
        this.pegs = pegs;
        this.onDone = onDone;
    }

    void choose(RowIndex row) {
        presenters.review.choose(row);
    }

    /** A vacant row's holes stand in for those of the entry row. In a review a click only chooses the row. */
    void clickPeg(RowIndex row, int slot) {
        if (played(row).isEmpty()) {
            presenters.draft.moveTo(slot);
        } else if (presenters.review.state.get().isEmpty()) {
            presenter.correct(row, slot);
        }
    }

    /** The slot is that of the mark, or 0 for a tray of key pegs. */
    void clickKeys(RowIndex row, int slot, Node anchor) {
        played(row).ifPresent(state -> {
            if (state.actions().contains(RowState.Action.CORRECT)) {
                presenter.correct(row, state.pegs().size() + slot);
            } else {
                Stream.of(
                                RowState.Action.NAME_AS_LIE,
                                RowState.Action.FLAG,
                                RowState.Action.UNFLAG,
                                RowState.Action.WHY)
                        .filter(state.actions()::contains)
                        .findFirst()
                        .ifPresent(action -> perform(action, row, anchor));
            }
        });
    }

    void drop(RowIndex row, int slot, int colour) {
        if (played(row).isEmpty()) {
            presenters.draft.placeAt(slot, colour);
        } else {
            presenter.drop(row, slot, colour);
        }
        onDone.run();
    }

    void perform(RowState.Action action, RowIndex row, Node anchor) {
        if (action == RowState.Action.WHY) {
            presenter
                    .scoring(row)
                    .ifPresent(
                            scoring -> ScoringView.popOver(pegs, scoring, anchor, PopOver.ArrowLocation.LEFT_CENTER));
        } else {
            presenter.perform(action, row);
            onDone.run();
        }
    }

    void offerActions(RowIndex row, Node anchor) {
        menu.getItems()
                .setAll(played(row).stream()
                        .flatMap(state -> state.actions().stream())
                        .map(action ->
                                Controls.menuItem(Words.of("row.action", action), () -> perform(action, row, anchor)))
                        .toList());
        menu.show(anchor, Side.BOTTOM, 0, 0);
    }

    private Optional<RowState> played(RowIndex row) {
        return presenter.state.get().rows().stream().skip(row.value()).findFirst();
    }
}
