package mastermind.ui.board;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import mastermind.presenter.board.EntryPresenter;
import mastermind.presenter.board.EntryState;
import mastermind.presenter.state.Choice;
import mastermind.rules.RuleFix;
import mastermind.ui.parts.Controls;
import mastermind.wording.Words;

/** Why the entry row is held back, and the ways on. */
final class HoldView extends VBox {
    HoldView(EntryPresenter presenter, Runnable onChosen) {
        getStyleClass().addAll("column", "hold");
        Label reason = Controls.paragraph("");
        reason.setId("hold");
        FlowPane ways = Controls.flow();
        getChildren().addAll(reason, ways);
        presenter.state.map(EntryState::hold).watch(held -> {
            Controls.showIf(this, held.isPresent());
            held.ifPresent(hold -> {
                reason.setText(hold.reason());
                ways.getChildren().setAll(buttons(hold, presenter, onChosen));
                Controls.showIf(ways, !ways.getChildren().isEmpty());
            });
        });
    }

    private static List<Button> buttons(EntryState.Hold hold, EntryPresenter presenter, Runnable onChosen) {
        List<Button> buttons = new ArrayList<>();
        if (hold.canOverride()) {
            buttons.add(Controls.button("enter-anyway", Words.text("entry.anyway"), presenter::enterAnyway, onChosen));
        }
        for (Choice<RuleFix> fix : hold.fixes()) {
            buttons.add(Controls.button("hold-fix", fix.label(), () -> presenter.applyFix(fix.value()), onChosen));
        }
        return buttons.stream().map(Controls::small).toList();
    }
}
