package mastermind.ui.panel;

import javafx.scene.control.Label;
import mastermind.presenter.panel.Card;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Rules;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.KeyPegs;
import mastermind.wording.FixWords;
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
        Rules rules = guide.rules();
        title.setText(words.text("guide.title"));
        black.setText(words.text(rules.feedback() == FeedbackKind.TOTAL ? "guide.either" : "guide.black"));
        Controls.mark(black.getGraphic(), "either", rules.feedback() == FeedbackKind.TOTAL);
        Controls.say(white, !rules.feedback().isOneCount() ? words.text("guide.white") : "");
        String scoring = switch (rules.scoring()) {
            case STANDARD -> "";
            case UNKNOWN -> words.text("guide.unknownScoring");
            default -> Words.text("guide.scoring", new FixWords(words).habit(rules.scoring()));
        };
        remark.setText(Words.sentences(
                words.text(
                        switch (rules.feedback()) {
                            case WHOLE, UNKNOWN -> "guide.remark";
                            case BLACK -> "guide.blacksOnly";
                            case TOTAL -> "guide.totalsOnly";
                            case SLOTS -> "guide.marks";
                        }),
                scoring));
        Controls.say(notes, guide.withNotes() ? words.text("guide.notes") : "");
        speak(black.getText(), white.getText(), remark.getText());
    }
}
