package mastermind.ui.panel;

import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import mastermind.presenter.panel.Card;
import mastermind.presenter.panel.LieQuestionPresenter;
import mastermind.presenter.state.Choice;
import mastermind.rules.RowIndex;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.Spoken;
import mastermind.wording.Words;
import org.kordamp.ikonli.feather.Feather;

/** A button for each row that may have been the lie. */
final class LieQuestionCard extends CardView<Card.LieQuestion> {
    private final FlowPane buttons = Controls.flow();
    private final LieQuestionPresenter presenter;

    LieQuestionCard(LieQuestionPresenter presenter) {
        super("lie-question", Card.LieQuestion.class);
        title.setText(Words.text("lieQuestion.title"));
        this.presenter = presenter;
        Label tip = Controls.paragraph(Words.text("lieQuestion.tip"));
        body.getChildren().addAll(tip, buttons);
        speak(tip.getText());
    }

    @Override
    void show(Card.LieQuestion question) {
        buttons.getChildren().setAll(question.rows().stream().map(this::button).toList());
    }

    private Button button(Choice<RowIndex> row) {
        Button button =
                Controls.button("lie-" + (row.value().value() + 1), row.label(), () -> presenter.answer(row.value()));
        if (row.selected()) {
            button.setGraphic(Controls.icon(Feather.FLAG));
            Spoken.say(button, Words.text("lieQuestion.flagged", row.label()));
        }
        return button;
    }
}
