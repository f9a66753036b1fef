package mastermind.ui.panel;

import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import mastermind.presenter.panel.LieQuestionPresenter;
import mastermind.presenter.state.Choice;
import mastermind.rules.RowIndex;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.Spoken;
import mastermind.wording.Words;
import org.kordamp.ikonli.feather.Feather;

/** A button for each row that may have been the lie. */
final class LieQuestionCard extends Card {
    LieQuestionCard(LieQuestionPresenter presenter) {
        super("lie-question");
        title.setText(Words.text("lieQuestion.title"));
        FlowPane buttons = Controls.flow();
        Label tip = Controls.paragraph(Words.text("lieQuestion.tip"));
        body.getChildren().addAll(tip, buttons);
        speak(tip.getText());
        presenter.rows.watch(rows -> buttons.getChildren()
                .setAll(rows.stream().map(row -> button(row, presenter)).toList()));
    }

    private static Button button(Choice<RowIndex> row, LieQuestionPresenter presenter) {
        Button button =
                Controls.button("lie-" + (row.value().value() + 1), row.label(), () -> presenter.answer(row.value()));
        if (row.selected()) {
            button.setGraphic(Controls.icon(Feather.FLAG));
            Spoken.say(button, Words.text("lieQuestion.flagged", row.label()));
        }
        return button;
    }
}
