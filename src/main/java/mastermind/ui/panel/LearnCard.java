package mastermind.ui.panel;

import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import mastermind.presenter.progress.LearnPresenter;
import mastermind.ui.parts.Controls;
import mastermind.wording.Words;

/** The offer to learn, or what the lesson on the board teaches. */
final class LearnCard extends Card {
    LearnCard(LearnPresenter presenter, Runnable learn) {
        super("learning");
        Label text = Controls.paragraph("");
        text.setId("lesson");
        body.getChildren().add(text);
        List<Button> answers = List.of(
                Controls.small(Controls.button("learn", Words.text("learn.accept"), learn)),
                Controls.small(Controls.button("decline-learning", Words.text("learn.decline"), presenter::endOffer)));
        presenter.teaching.watch(lesson -> {
            title.setText(lesson.map(LearnPresenter.Teaching::title).orElse(Words.text("learn.offerTitle")));
            text.setText(lesson.map(LearnPresenter.Teaching::text).orElse(Words.text("learn.offer")));
            foot.getChildren().setAll(lesson.isPresent() ? List.of() : answers);
            speak(text.getText());
        });
    }
}
