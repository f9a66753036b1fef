package mastermind.window.parts.view;

import javafx.geometry.Orientation;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;

/**
 * This node holds text in a space that the text cannot change. Text that is too long, even when wrapped, is drawn
 * smaller and never cut.
 */
public final class ShrinkToFit extends Region {
    private static final double STEP = 0.94;
    private static final double SMALLEST = 0.5;

    private final Region content;
    private final Scale scale = new Scale();

    public ShrinkToFit(Region content) {
        this.content = content;
        content.getTransforms().add(scale);
        getChildren().add(content);
        setMinSize(0, 0);
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected double computePrefHeight(double width) {
        return 0;
    }

    @Override
    protected void layoutChildren() {
        double factor = 1;
        while (factor > SMALLEST && !fits(factor)) {
            factor *= STEP;
        }
        scale.setX(factor);
        scale.setY(factor);
        content.resizeRelocate(
                0, 0, getWidth() / factor, Math.max(getHeight() / factor, content.prefHeight(getWidth() / factor)));
    }

    private boolean fits(double factor) {
        double width = getWidth() / factor;
        boolean wraps = content.getContentBias() == Orientation.HORIZONTAL;
        return (wraps ? content.minWidth(-1) : content.prefWidth(-1)) <= width
                && content.prefHeight(width) * factor <= getHeight() + 1;
    }
}
