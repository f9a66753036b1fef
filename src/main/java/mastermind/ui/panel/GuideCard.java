package mastermind.ui.panel;

import javafx.scene.control.Label;
import mastermind.presenter.board.BoardState;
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
        Label white = Controls.paragraph(Words.text("guide.white"), "legend");
        black.setGraphic(KeyPegs.key(true));
        white.setGraphic(KeyPegs.key(false));
        Label remark = Controls.paragraph(Words.text("guide.remark"), "muted");
        Label notes = Controls.paragraph(Words.text("guide.notes"), "muted");
        board.watch(shown -> Controls.showIf(notes, shown.limit().isPresent()));
        body.getChildren().addAll(black, white, remark, notes);
        head.getChildren().add(Controls.small(Controls.button("how-to-play", Words.text("menu.howToPlay"), howToPlay)));
        board.map(BoardState::palette).watch(shown -> {
            black.setText(shown.keyed(Words.text("guide.black")));
            speak(black.getText(), white.getText(), remark.getText());
        });
    }
}
