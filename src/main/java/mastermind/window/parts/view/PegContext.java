package mastermind.window.parts.view;

import java.util.Set;
import java.util.function.Consumer;
import javafx.animation.ScaleTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.util.Duration;

/**
 * This class holds what all the pegs of a window share: the colour that is pointed at, whether they are animated, and
 * the peg that is being dragged.
 */
public final class PegContext {
    static final int NONE = -1;

    public final BooleanProperty motion = new SimpleBooleanProperty(true);

    final IntegerProperty pointed = new SimpleIntegerProperty(NONE);

    private final Pane dragLayer = new Pane();

    public PegContext() {
        dragLayer.setMouseTransparent(true);
    }

    /** Returns the layer in which a dragged peg is drawn. It must lie above the board and the cards. */
    public Pane dragLayer() {
        return dragLayer;
    }

    /** Brings the node from this scale to its own, unless motion is off. */
    public void pop(Node node, double from, Duration length, Duration delay) {
        if (motion.get()) {
            node.setScaleX(from);
            node.setScaleY(from);
            ScaleTransition pop = new ScaleTransition(length, node);
            pop.setDelay(delay);
            pop.setFromX(from);
            pop.setFromY(from);
            pop.setToX(1);
            pop.setToY(1);
            pop.play();
        }
    }

    /** Lets a copy of the peg be dragged away, and dropped on a peg that has a {@link #onDrop} handler. */
    public void makeDraggable(Peg peg) {
        peg.setOnDragDetected(event -> {
            if (peg.face().isPeg()) {
                peg.startFullDrag();
                Peg ghost = new Peg(this);
                ghost.setManaged(false);
                ghost.resize(peg.getWidth(), peg.getHeight());
                ghost.show(peg.face(), Set.of());
                ghost.setOpacity(0.85);
                dragLayer.getChildren().setAll(ghost);
            }
        });
        peg.setOnMouseDragged(event -> {
            Point2D at = dragLayer.sceneToLocal(event.getSceneX(), event.getSceneY());
            dragLayer
                    .getChildren()
                    .forEach(ghost -> ghost.relocate(at.getX() - peg.getWidth() / 2, at.getY() - peg.getHeight() / 2));
        });
        peg.addEventHandler(
                MouseEvent.MOUSE_RELEASED, event -> dragLayer.getChildren().clear());
    }

    public static void onDrop(Peg target, Consumer<Peg> take) {
        target.setOnMouseDragReleased(event -> {
            if (event.getGestureSource() instanceof Peg source && !source.equals(target)) {
                take.accept(source);
            }
        });
    }
}
