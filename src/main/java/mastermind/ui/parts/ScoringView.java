package mastermind.ui.parts;

import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Line;
import mastermind.presenter.board.Scoring;
import mastermind.presenter.state.Face;
import mastermind.rules.Pairing;
import mastermind.wording.Words;

/** A guess under a secret, with a line between each pair of pegs that earned a key peg, and the reasons in words. */
public final class ScoringView extends VBox {
    private static final double WIDTH = 400;
    private static final double CAPTION = 60;
    private static final double GAP = 46;

    public ScoringView(Pegs pegs, Scoring scoring) {
        getStyleClass().addAll("column", "scoring");
        double size = PegStrip.sizeToFit(scoring.guess().size(), WIDTH - CAPTION, 36);
        double pitch = size * 1.15;
        Pane diagram = Controls.styled(new Pane(), "diagram");
        for (Pairing pairing : scoring.pairings()) {
            double from = CAPTION + pairing.guessSlot() * pitch + size / 2;
            double to = CAPTION + pairing.secretSlot() * pitch + size / 2;
            Region key = KeyPegs.key(pairing.black());
            key.relocate(from + (to - from) / 4 - 7, size + GAP * 0.75 - 7);
            diagram.getChildren().addAll(Controls.styled(new Line(from, size + GAP, to, size), "pairing"), key);
        }
        addRow(diagram, pegs, Words.text("why.secret"), scoring.secret(), size, 0);
        addRow(diagram, pegs, Words.text("why.guess"), scoring.guess(), size, size + GAP);
        getChildren().add(Controls.styled(new StackPane(diagram), "tray"));
        scoring.sentences().forEach(sentence -> getChildren().add(Controls.paragraph(sentence)));
        setPrefWidth(WIDTH + 40);
    }

    private static void addRow(Pane diagram, Pegs pegs, String caption, List<Face> faces, double size, double top) {
        Label label = new Label(caption);
        label.relocate(0, top + size / 2 - 9);
        diagram.getChildren().add(label);
        for (int slot = 0; slot < faces.size(); slot++) {
            Peg peg = new Peg(pegs, faces.get(slot), size);
            peg.relocate(CAPTION + slot * size * 1.15, top);
            diagram.getChildren().add(peg);
        }
    }
}
