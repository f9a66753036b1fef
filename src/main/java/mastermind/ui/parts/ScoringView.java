package mastermind.ui.parts;

import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Group;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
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
    private static final double PEG_HEIGHT = 36;
    private static final double KEY_RADIUS = 7;

    public ScoringView(PegContext pegs, Scoring scoring) {
        getStyleClass().addAll("column", "scoring");
        List<Face> faces = Stream.concat(scoring.guess().stream(), scoring.secret().stream())
                .toList();
        PegSize size = PegSize.natural(faces, PEG_HEIGHT).within(scoring.guess().size(), WIDTH - CAPTION);

        Pane diagram = Controls.styled(new Pane(), "diagram");
        for (Pairing pairing : scoring.pairings()) {
            double from = middleOf(pairing.guessSlot(), size);
            double to = middleOf(pairing.secretSlot(), size);
            Region key = KeyPegs.key(pairing.black());
            key.relocate(from + (to - from) / 4 - KEY_RADIUS, size.height() + GAP * 0.75 - KEY_RADIUS);
            diagram.getChildren()
                    .addAll(Controls.styled(new Line(from, size.height() + GAP, to, size.height()), "pairing"), key);
        }
        addRow(diagram, pegs, Words.text("why.secret"), scoring.secret(), size, 0);
        addRow(diagram, pegs, Words.text("why.guess"), scoring.guess(), size, size.height() + GAP);
        getChildren().add(Controls.styled(new StackPane(new Group(diagram)), "tray"));
        scoring.sentences().forEach(sentence -> getChildren().add(Controls.paragraph(sentence)));
        setPrefWidth(WIDTH + 40);
    }

    private static double middleOf(int slot, PegSize size) {
        return CAPTION + size.span(slot + 1) - size.width() / 2;
    }

    private static void addRow(
            Pane diagram, PegContext pegs, String caption, List<Face> faces, PegSize size, double top) {
        Label label = new Label(caption);
        label.setMinWidth(CAPTION);
        PegStrip strip = new PegStrip(pegs);
        strip.show(faces, size);
        HBox row = new HBox(label, strip);
        row.setAlignment(Pos.CENTER_LEFT);
        row.relocate(0, top);
        diagram.getChildren().add(row);
    }
}
