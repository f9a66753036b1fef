package mastermind.ui.panel;

import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import mastermind.presenter.panel.Card;
import mastermind.ui.parts.Controls;
import mastermind.wording.Words;

/** The offer to learn, or what the lesson on the board teaches. */
final class LearnCard extends CardView<Card.Learning> {
    private final Label text = Controls.paragraph("");
    private final List<Button> answers;

    LearnCard(Runnable accept, Runnable decline) {
        super("learning", Card.Learning.class);
        text.setId("lesson");
        body.getChildren().add(text);
        answers = List.of(
                Controls.small(Controls.button("learn", Words.text("learn.accept"), accept)),
                Controls.small(Controls.button("decline-learning", Words.text("learn.decline"), decline)));
    }

    @Override
    void show(Card.Learning learning) {
        title.setText(learning.title());
        text.setText(learning.text());
        foot.getChildren().setAll(learning.isOffer() ? answers : List.of());
        speak(learning.text());
    }
}
