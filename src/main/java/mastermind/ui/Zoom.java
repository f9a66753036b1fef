package mastermind.ui;

import javafx.geometry.Dimension2D;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;

/** Fills its room with one node, which it scales up where the room is more than the node has a use for. */
final class Zoom extends Region {
    /** The scale moves in steps, so that dragging the window's edge does not redraw every glyph at every pixel. */
    private static final double STEP = 0.125;

    private final Region content;
    private final Dimension2D natural;
    private final Scale scale = new Scale();

    Zoom(Region content, Dimension2D natural) {
        this.content = content;
        this.natural = natural;
        content.getTransforms().add(scale);
        getChildren().add(content);
        setMinSize(0, 0);
        setPrefSize(0, 0);
    }

    @Override
    protected void layoutChildren() {
        double fitting = Math.min(getWidth() / natural.getWidth(), getHeight() / natural.getHeight());
        double factor = Math.max(1, Math.floor(fitting / STEP) * STEP);
        scale.setX(factor);
        scale.setY(factor);
        content.resizeRelocate(0, 0, Math.floor(getWidth() / factor), Math.floor(getHeight() / factor));
    }
}
