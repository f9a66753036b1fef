package mastermind.window.parts.view;

import java.util.Collections;
import java.util.List;
import javafx.scene.layout.Region;
import javafx.scene.shape.Polyline;

/** This node joins some values from left to right, with the least at the bottom and the greatest at the top. */
final class CurveView extends Region {
    private final Polyline curve = new Polyline();
    private final List<Double> values;

    CurveView(List<Double> values) {
        this.values = values;
        getStyleClass().add("curve");
        curve.setManaged(false);
        getChildren().add(curve);
    }

    @Override
    protected void layoutChildren() {
        double top = Collections.max(values);
        double range = Math.max(1, top - Collections.min(values));
        curve.getPoints().clear();
        for (int at = 0; at < values.size(); at++) {
            curve.getPoints()
                    .addAll(
                            getWidth() * at / Math.max(1, values.size() - 1),
                            getHeight() * (top - values.get(at)) / range);
        }
    }
}
