package mastermind.ui.parts;

import javafx.geometry.Orientation;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import org.jspecify.annotations.Nullable;

/** Holds text in a room that it cannot change. Text that is too long, even when wrapped, is drawn smaller and never cut. */
public final class ShrinkToFit extends Region {
    private static final double STEP = 0.94;
    private static final double SMALLEST = 0.5;

    private final Region content;
    private final Scale scale = new Scale();
    private double leastScale;

    public ShrinkToFit(Region content) {
        this.content = content;
        content.getTransforms().add(scale);
        getChildren().add(content);
        setMinSize(0, 0);
    }

    /** One that asks for more room, where its text would otherwise be drawn at less than this scale. */
    public ShrinkToFit(Region content, double leastScale) {
        this(content);
        this.leastScale = leastScale;
        setMinHeight(USE_COMPUTED_SIZE);
    }

    @Override
    public @Nullable Orientation getContentBias() {
        return leastScale > 0 ? Orientation.HORIZONTAL : null;
    }

    @Override
    protected double computeMinHeight(double width) {
        return content.prefHeight(width / leastScale) * leastScale;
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
        return (wraps || content.prefWidth(-1) <= width) && content.prefHeight(width) * factor <= getHeight() + 1;
    }
}
