package mastermind.window.parts.view;

import java.util.Collections;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.shape.Polyline;
import mastermind.wording.Words;

/** This node joins some values from left to right, beside the figures for its top and its bottom. */
final class CurveView extends Region {
    private static final int GAP = 8;

    private final Polyline curve = new Polyline();
    private final List<Double> values;
    private final double top;
    private final double range;
    private final Label highest;
    private final Label lowest;

    CurveView(List<Double> values) {
        this.values = values;
        top = Math.ceil(Collections.max(values));
        range = Math.max(1, top - Math.floor(Collections.min(values)));
        highest = new Label(Words.text("count.number", top));
        lowest = new Label(Words.text("count.number", top - range));
        getStyleClass().add("curve");
        curve.setManaged(false);
        getChildren().addAll(curve, highest, lowest);
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        lowest.relocate(0, getHeight() - lowest.getHeight());
        double left = Math.max(highest.getWidth(), lowest.getWidth()) + GAP;
        double margin = highest.getHeight() / 2;
        curve.getPoints().clear();
        for (int at = 0; at < values.size(); at++) {
            curve.getPoints()
                    .addAll(
                            left + (getWidth() - left) * at / Math.max(1, values.size() - 1),
                            margin + (getHeight() - 2 * margin) * (top - values.get(at)) / range);
        }
    }
}
