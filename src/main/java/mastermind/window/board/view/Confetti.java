package mastermind.window.board.view;

import java.util.List;
import javafx.animation.Interpolator;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.util.Duration;
import mastermind.window.parts.Face;
import mastermind.window.parts.view.PegPaint;

/** This pane shows about a second of falling paper after a win. The mouse passes through it. */
final class Confetti extends Pane {
    private static final int PIECES = 48;
    private static final Duration FALL = Duration.millis(1300);

    /** The fractional parts of this number's multiples spread evenly, so the pieces need no random source. */
    private static final double GOLDEN = 0.618034;

    Confetti() {
        setManaged(false);
        setMouseTransparent(true);
        setId("confetti");
    }

    void scatter(List<Face> colours, double em) {
        List<Color> paints = colours.stream()
                .map(face -> face.isHole() ? Color.GOLD : PegPaint.colour(face.paint()))
                .toList();
        for (int piece = 0; piece < PIECES; piece++) {
            double spread = piece * GOLDEN % 1;
            double pace = piece / (double) PIECES;
            Rectangle paper = new Rectangle(0.9 * em, 0.5 * em, paints.get(piece % paints.size()));
            paper.relocate(getWidth() * (0.35 + 0.3 * spread), em);
            getChildren().add(paper);
            Timeline fall = new Timeline(new KeyFrame(
                    FALL.multiply(0.65 + 0.35 * pace),
                    new KeyValue(
                            paper.translateXProperty(),
                            (spread - 0.5) * 0.66 * getWidth(),
                            Interpolator.SPLINE(0, 0.7, 0.3, 1)),
                    new KeyValue(
                            paper.translateYProperty(),
                            getHeight() * (0.2 + 0.7 * pace),
                            Interpolator.SPLINE(0.2, 0.3, 0.7, 0.7)),
                    new KeyValue(paper.rotateProperty(), 900 * (spread - pace)),
                    new KeyValue(paper.opacityProperty(), 0, Interpolator.SPLINE(0.9, 0, 1, 0.5))));
            fall.setOnFinished(event -> getChildren().remove(paper));
            fall.play();
        }
    }
}
