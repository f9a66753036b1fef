package mastermind.ui.board;

import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import mastermind.presenter.board.EntryPresenter;
import mastermind.presenter.board.EntryState;
import mastermind.presenter.state.Sentence;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.SentenceView;
import mastermind.wording.Words;

/** Why the entry row was not accepted, or a remark on it. It lies over the board, so that nothing moves. */
final class WarningView extends VBox {
    WarningView(EntryPresenter entry, PegContext pegs) {
        getStyleClass().addAll("column", "warning");
        setManaged(false);
        SentenceView reason = new SentenceView(pegs, Sentence.NONE);
        reason.setId("warning");
        FlowPane buttons = Controls.flow();
        getChildren().addAll(reason, buttons);
        entry.state.map(EntryState::warning).watch(warning -> {
            buttons.getChildren().clear();
            warning.ifPresent(shown -> {
                if (shown.asksIfWon()) {
                    buttons.getChildren()
                            .add(Controls.small(Controls.button(
                                    "enter-as-win", Words.text("entry.wasTheCode"), entry::enterAsWin)));
                }
                if (shown.canOverride()) {
                    buttons.getChildren()
                            .add(Controls.small(Controls.button(
                                    "enter-anyway",
                                    Words.text(shown.asksIfWon() ? "entry.notTheCode" : "entry.anyway"),
                                    entry::enterAnyway)));
                }
                shown.fixes()
                        .forEach(fix -> buttons.getChildren()
                                .add(Controls.small(Controls.button(
                                        "fix-" + fix.id(), fix.label(), () -> entry.applyFix(fix.value())))));
            });
            Controls.showIf(buttons, !buttons.getChildren().isEmpty());
            Controls.mark(this, "stops", warning.isPresent());
            setMouseTransparent(buttons.getChildren().isEmpty());
        });
        entry.state
                .map(state -> state.warning().map(EntryState.Warning::reason).orElse(Sentence.plain(state.note())))
                .watch(text -> {
                    reason.show(text);
                    setVisible(!text.isEmpty());
                });
    }
}
