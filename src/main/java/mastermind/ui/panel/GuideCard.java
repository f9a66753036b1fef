package mastermind.ui.panel;

import javafx.scene.control.Label;
import mastermind.presenter.panel.Card;
import mastermind.rules.FeedbackKind;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.KeyPegs;
import mastermind.wording.Vocabulary;
import mastermind.wording.Words;

/** The legend of the key pegs. */
final class GuideCard extends CardView<Card.Guide> {
    private final Label black = Controls.paragraph("", "legend");
    private final Label white = Controls.paragraph("", "legend");
    private final Label remark = Controls.paragraph("", "muted");
    private final Label notes = Controls.paragraph("", "muted");

    GuideCard(Runnable howToPlay) {
        super("guide", Card.Guide.class);
        black.setGraphic(KeyPegs.key(true));
        white.setGraphic(KeyPegs.key(false));
        body.getChildren().addAll(black, white, remark, notes);
        head.getChildren().add(Controls.small(Controls.button("how-to-play", Words.text("menu.howToPlay"), howToPlay)));
    }

    @Override
    void show(Card.Guide guide) {
        Vocabulary words = guide.words();
        title.setText(words.text("guide.title"));
        black.setText(words.text(guide.rule() == FeedbackKind.TOTAL ? "guide.either" : "guide.black"));
        Controls.mark(black.getGraphic(), "either", guide.rule() == FeedbackKind.TOTAL);
        Controls.say(white, guide.rule() == FeedbackKind.WHOLE ? words.text("guide.white") : "");
        remark.setText(words.text(
                switch (guide.rule()) {
                    case WHOLE, UNKNOWN -> "guide.remark";
                    case BLACK -> "guide.blacksOnly";
                    case TOTAL -> "guide.totalsOnly";
                }));
        Controls.say(notes, guide.withNotes() ? words.text("guide.notes") : "");
        speak(black.getText(), white.getText(), remark.getText());
    }
}
