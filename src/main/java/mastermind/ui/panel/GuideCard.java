package mastermind.ui.panel;

import javafx.scene.control.Label;
import mastermind.presenter.state.Palette;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.KeyPegs;
import mastermind.watch.Watched;
import mastermind.wording.Words;

/** What the key pegs mean, for as long as there is nothing else to say. */
final class GuideCard extends Card {
    GuideCard(Watched<Palette> palette, Runnable howToPlay) {
        super("guide");
        title.setText(Words.text("guide.title"));
        Label black = Controls.paragraph("", "legend");
        Label white = Controls.paragraph(Words.text("guide.white"), "legend");
        black.setGraphic(KeyPegs.key(true));
        white.setGraphic(KeyPegs.key(false));
        Label remark = Controls.paragraph(Words.text("guide.remark"), "muted");
        body.getChildren().addAll(black, white, remark, Controls.paragraph(Words.text("guide.notes"), "muted"));
        head.getChildren().add(Controls.small(Controls.button("how-to-play", Words.text("menu.howToPlay"), howToPlay)));
        palette.watch(shown -> {
            black.setText(shown.keyed(Words.text("guide.black")));
            speak(black.getText(), white.getText(), remark.getText());
        });
    }
}
