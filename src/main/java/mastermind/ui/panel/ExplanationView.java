package mastermind.ui.panel;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import mastermind.presenter.board.RowState;
import mastermind.presenter.panel.ExplanationPresenter;
import mastermind.presenter.panel.ExplanationState;
import mastermind.rules.Feedback;
import mastermind.rules.RowIndex;
import mastermind.rules.Score;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.KeyPegs;
import mastermind.wording.Names;
import mastermind.wording.Words;

/** The conflict, the suspects with their repairs, and the changes of rules that would mend everything. */
final class ExplanationView extends VBox {
    private final ExplanationPresenter presenter;
    private final Runnable onChosen;

    ExplanationView(ExplanationPresenter presenter, Runnable onChosen) {
        this.presenter = presenter;
        this.onChosen = onChosen;
        setId("explanation");
        getStyleClass().addAll("column", "card");
        presenter.state.watch(this::show);
    }

    private void show(ExplanationState state) {
        List<Node> conflict =
                state.conflict().stream().<Node>map(Controls::paragraph).toList();
        List<Node> suspects = new ArrayList<>();
        if (!state.suspectsSummary().isEmpty()) {
            suspects.add(Controls.paragraph(state.suspectsSummary(), "strong"));
        }
        state.suspects().forEach(suspect -> suspects.add(suspect(suspect)));

        getChildren()
                .setAll(state.revealed().stream()
                        .map(line -> Controls.paragraph(line, "strong"))
                        .toList());
        for (ExplanationState.Fix fix : state.fixes()) {
            getChildren()
                    .addAll(
                            Controls.paragraph(fix.reason()),
                            button(
                                    "fix-" + fix.action().id(),
                                    fix.action().label(),
                                    () -> presenter.applyFix(fix.action().value())));
        }
        getChildren().addAll(state.suspectsFirst() ? suspects : conflict);
        getChildren().addAll(state.suspectsFirst() ? conflict : suspects);
        if (state.copyable()) {
            getChildren().add(button("copy-explanation", Words.text("panel.copy"), presenter::copy));
        }
        Controls.showIf(this, !getChildren().isEmpty());
    }

    private Node suspect(ExplanationState.Suspect suspect) {
        FlowPane repairs = Controls.flow();
        suspect.repairs().forEach(feedback -> repairs.getChildren().add(repair(suspect.row(), feedback)));
        if (suspect.editable()) {
            repairs.getChildren()
                    .add(Controls.styled(
                            button(
                                    "set-aside-" + (suspect.row().value() + 1),
                                    Words.of("row.action", RowState.Action.SET_ASIDE),
                                    () -> presenter.setAside(suspect.row())),
                            "flat"));
        }
        repairs.setDisable(!suspect.editable());
        return Controls.styled(
                new VBox(Controls.paragraph(Words.text("panel.suspect", suspect.title())), repairs), "suspect");
    }

    private Button repair(RowIndex row, Feedback feedback) {
        Score keys = feedback.keyPegs();
        Button button = button(
                "repair-" + (row.value() + 1) + "-" + keys.black() + "-" + keys.white(),
                "",
                () -> presenter.repair(row, feedback));
        button.setGraphic(Controls.styled(
                new HBox(
                        KeyPegs.key(true),
                        new Label(String.valueOf(keys.black())),
                        KeyPegs.key(false),
                        new Label(String.valueOf(keys.white()))),
                "repair"));
        button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        button.setAccessibleText(Words.text("panel.repairSpoken", row.value() + 1, Names.feedback(feedback)));
        return button;
    }

    private Button button(String id, String text, Runnable action) {
        return Controls.small(Controls.button(id, text, action, onChosen));
    }
}
