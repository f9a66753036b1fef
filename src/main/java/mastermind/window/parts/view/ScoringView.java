package mastermind.window.parts.view;

import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Line;
import mastermind.rules.Pairing;
import mastermind.window.parts.Face;
import mastermind.window.parts.ScoringDiagram;
import mastermind.wording.Words;
import org.controlsfx.control.PopOver;

/**
 * This node shows a guess under a secret, with a line between each pair of pegs that earned a key peg, and the reasons
 * in words.
 */
public final class ScoringView extends VBox {
    private static final double WIDTH = 400;
    private static final double CAPTION = 76;
    private static final double GAP = 46;
    private static final double LARGEST_PEG = 44;
    private static final double KEY_RADIUS = 7;

    public ScoringView(PegContext pegs, ScoringDiagram scoring) {
        getStyleClass().addAll("column", "scoring");
        double size = Math.floor(
                Math.min(LARGEST_PEG, (WIDTH - CAPTION) / scoring.guess().size()));
        Pane diagram = Controls.styled(new Pane(), "diagram");
        for (Pairing pairing : scoring.pairings()) {
            double from = middleOf(pairing.guessSlot(), size);
            double to = middleOf(pairing.secretSlot(), size);
            Region key = KeyPegs.key(pairing.black());
            key.relocate(from - KEY_RADIUS, size + GAP - 2 * KEY_RADIUS);
            diagram.getChildren()
                    .addAll(Controls.styled(new Line(from, size + GAP - KEY_RADIUS, to, size), "pairing"), key);
        }
        addRow(diagram, pegs, Words.text("why.secret"), scoring.secret(), size, 0);
        addRow(diagram, pegs, Words.text("why.guess"), scoring.guess(), size, size + GAP);
        getChildren().add(Controls.styled(new StackPane(new Group(diagram)), "wood"));
        scoring.sentences().forEach(sentence -> getChildren().add(new SentenceView(pegs, sentence)));
        setPrefWidth(WIDTH + 40);
    }

    public static void popOver(PegContext pegs, ScoringDiagram scoring, Node anchor) {
        PopOver popOver = new PopOver(new ScoringView(pegs, scoring));
        popOver.setDetachable(false);
        popOver.setAnimated(false);
        popOver.setArrowLocation(PopOver.ArrowLocation.LEFT_CENTER);
        Theme.follow(anchor, popOver.getRoot());
        popOver.show(anchor);
    }

    private static double middleOf(int slot, double size) {
        return CAPTION + (slot + 0.5) * size;
    }

    private static void addRow(
            Pane diagram, PegContext pegs, String caption, List<Face> faces, double size, double top) {
        Label label = new Label(caption);
        label.setMinWidth(CAPTION);
        PegStrip strip = new PegStrip(pegs, (peg, slot) -> {});
        strip.setPrefSize(size * faces.size(), size);
        strip.show(faces);
        HBox row = new HBox(label, strip);
        row.setAlignment(Pos.CENTER_LEFT);
        row.relocate(0, top);
        diagram.getChildren().add(row);
    }
}
