package mastermind.ui.panel;

import java.util.Map;
import javafx.scene.control.Label;
import mastermind.presenter.board.BoardState;
import mastermind.rules.FeedbackKind;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.KeyPegs;
import mastermind.watch.Watched;
import mastermind.wording.Words;

/** What the key pegs mean, for as long as there is nothing else to say. */
final class GuideCard extends Card {
    GuideCard(Watched<BoardState> board, Runnable howToPlay) {
        super("guide");
        title.setText(Words.text("guide.title"));
        Label black = Controls.paragraph("", "legend");
        Label white = Controls.paragraph("", "legend");
        black.setGraphic(KeyPegs.key(true));
        white.setGraphic(KeyPegs.key(false));
        Label remark = Controls.paragraph("", "muted");
        Label notes = Controls.paragraph(Words.text("guide.notes"), "muted");
        board.watch(shown -> Controls.showIf(notes, shown.limit().isPresent()));
        body.getChildren().addAll(black, white, remark, notes);
        head.getChildren().add(Controls.small(Controls.button("how-to-play", Words.text("menu.howToPlay"), howToPlay)));
        board.map(shown -> Map.entry(shown.palette(), shown.rule())).watch(shown -> {
            FeedbackKind rule = shown.getValue();
            black.setText(
                    shown.getKey().keyed(Words.text(rule == FeedbackKind.TOTAL ? "guide.either" : "guide.black")));
            Controls.mark(black.getGraphic(), "either", rule == FeedbackKind.TOTAL);
            Controls.say(white, rule == FeedbackKind.WHOLE ? Words.text("guide.white") : "");
            remark.setText(Words.text(
                    switch (rule) {
                        case WHOLE, UNKNOWN -> "guide.remark";
                        case BLACK -> "guide.blacksOnly";
                        case TOTAL -> "guide.totalsOnly";
                    }));
            speak(black.getText(), white.getText(), remark.getText());
        });
    }
}
