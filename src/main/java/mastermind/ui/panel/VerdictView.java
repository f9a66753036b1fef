package mastermind.ui.panel;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import mastermind.presenter.panel.VerdictPresenter;
import mastermind.presenter.panel.VerdictState;
import mastermind.presenter.state.Sentence;
import mastermind.presenter.state.Tone;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.FittedButton;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.SentenceView;
import mastermind.ui.parts.ShrinkToFit;
import mastermind.ui.parts.Spoken;
import mastermind.wording.Words;

/** The headline, a line under it, and the buttons. All three have fixed places. */
final class VerdictView extends VBox {
    private static final int USUAL_BUTTONS = 3;
    private static final int MOST_BUTTONS = 4;
    private static final Duration ENDING = Duration.millis(220);

    VerdictView(VerdictPresenter presenter, PegContext pegs, Consumer<VerdictState.Command> perform) {
        getStyleClass().addAll("card", "verdict");
        Label title = Controls.label("", "verdict-title");
        title.setId("verdict");
        SentenceView detail = new SentenceView(pegs, Sentence.NONE);
        detail.setId("verdict-detail");
        ShrinkToFit detailRoom = new ShrinkToFit(detail);
        setVgrow(detailRoom, Priority.ALWAYS);
        List<FittedButton> buttons =
                Stream.generate(FittedButton::new).limit(MOST_BUTTONS).toList();
        buttons.get(0).getStyleClass().add("accent");
        HBox line = Controls.styled(Controls.line(buttons.toArray(Node[]::new)), "commands");
        getChildren().addAll(Controls.styled(new ShrinkToFit(title), "title-room"), detailRoom, line);
        Spoken.makeStop(this);
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER && event.getTarget().equals(this)) {
                perform.accept(VerdictState.Command.NEW_GAME);
            }
        });
        presenter.state.watch(state -> {
            title.setText(state.title());
            detail.show(state.detail());
            Controls.mark(this, Tone.values(), Set.of(state.tone()));
            Spoken.say(this, state.spokenText());
            for (int place = 0; place < MOST_BUTTONS; place++) {
                FittedButton button = buttons.get(place);
                button.setVisible(place < state.buttons().size());
                button.setManaged(
                        place < Math.max(USUAL_BUTTONS, state.buttons().size()));
                if (button.isVisible()) {
                    offer(button, state.buttons().get(place), state, perform);
                }
            }
        });
        presenter
                .state
                .map(state -> state.commands().contains(VerdictState.Command.NEW_GAME))
                .watch(over -> {
                    if (over) {
                        pegs.pop(this, 0.96, ENDING, Duration.ZERO);
                    }
                });
    }

    private static void offer(
            FittedButton button,
            VerdictState.Command command,
            VerdictState state,
            Consumer<VerdictState.Command> perform) {
        button.setId("command-" + Words.id(command));
        button.show(state.label(command), true, command == VerdictState.Command.NEW_GAME);
        button.setDisable(!state.commands().contains(command));
        button.setOnAction(event -> perform.accept(command));
    }
}
