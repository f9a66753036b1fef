package mastermind.ui.panel;

import java.util.List;
import java.util.Set;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import mastermind.presenter.panel.VerdictPresenter;
import mastermind.presenter.panel.VerdictState;
import mastermind.ui.parts.Controls;
import mastermind.wording.Words;

/** The headline, with a sign as well as a colour, and the buttons for the game as a whole. */
final class VerdictView extends VBox {
    private final VerdictPresenter presenter;
    private final Runnable onChosen;
    private final Label sign = Controls.label("", "sign");
    private final Label title = Controls.paragraph("", "verdict-title");
    private final Label detail = Controls.paragraph("");
    private final FlowPane buttons = Controls.flow();
    private List<VerdictState.Command> offered = List.of();

    VerdictView(VerdictPresenter presenter, Runnable onChosen) {
        this.presenter = presenter;
        this.onChosen = onChosen;
        getStyleClass().addAll("column", "card", "verdict");
        setMinHeight(USE_PREF_SIZE);
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.TEXT);
        title.setId("verdict");
        sign.setMinWidth(USE_PREF_SIZE);
        getChildren().addAll(Controls.line(sign, title), detail, buttons);
        presenter.state.watch(this::show);
    }

    private void show(VerdictState state) {
        Controls.say(
                sign,
                switch (state.tone()) {
                    case NEUTRAL -> "";
                    case GOOD -> "✓";
                    case BAD -> "✗";
                });
        title.setText(state.title());
        Controls.say(detail, state.detail());
        Controls.mark(this, VerdictState.Tone.values(), Set.of(state.tone()));
        setAccessibleText(state.title() + ". " + state.detail());
        if (!state.commands().equals(offered)) {
            offered = state.commands();
            buttons.getChildren().setAll(offered.stream().map(this::button).toList());
        }
        Controls.showIf(buttons, !offered.isEmpty());
    }

    private Button button(VerdictState.Command command) {
        Button button = Controls.button(
                "command-" + Words.id(command),
                Words.of("command", command),
                () -> presenter.perform(command),
                onChosen);
        button.setWrapText(true);
        button.maxWidthProperty().bind(buttons.widthProperty());
        button.getStyleClass().add(command == VerdictState.Command.NEW_GAME ? "accent" : "small");
        return button;
    }
}
