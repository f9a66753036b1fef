package mastermind.ui.panel;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polyline;
import javafx.scene.text.Text;
import mastermind.presenter.panel.HintState;
import mastermind.ui.parts.Controls;
import mastermind.wording.CountWords;
import mastermind.wording.Words;

/** The codes left after each row, on a logarithmic scale. An estimate is a hollow point. */
final class CountChart extends VBox {
    private static final double HEIGHT = 120;
    private static final double LEFT = 46;
    private static final double BOTTOM = 20;
    private static final double EDGE = 8;
    private static final int MOST_TICKS = 5;

    private final Pane plot = new Pane();
    private final Label key = Controls.paragraph(Words.text("panel.chartKey"), "muted");
    private List<HintState.Point> points = List.of();

    CountChart() {
        getStyleClass().addAll("column", "card", "count-chart");
        plot.setMinSize(0, HEIGHT);
        plot.setPrefSize(0, HEIGHT);
        plot.widthProperty().addListener((property, old, width) -> draw());
        getChildren().addAll(Controls.label(Words.text("panel.chart"), "heading"), plot, key);
    }

    void show(List<HintState.Point> shown) {
        Controls.showIf(this, !shown.isEmpty());
        Controls.showIf(key, shown.stream().anyMatch(point -> !point.exact()));
        points = shown;
        draw();
    }

    private void draw() {
        int rows = Math.max(
                MOST_TICKS,
                points.stream().mapToInt(HintState.Point::rows).max().orElse(0));
        int powers = (int) Math.max(
                1,
                Math.ceil(points.stream()
                        .mapToDouble(HintState.Point::magnitude)
                        .max()
                        .orElse(1)));
        DoubleUnaryOperator x = row -> LEFT + row * (plot.getWidth() - LEFT - EDGE) / rows;
        DoubleUnaryOperator y = power -> HEIGHT - BOTTOM - power * (HEIGHT - BOTTOM - EDGE) / powers;
        List<Node> nodes = new ArrayList<>();
        for (int power = 0; power <= powers; power += step(powers)) {
            double level = Math.round(y.applyAsDouble(power)) + 0.5;
            nodes.add(Controls.styled(new Line(LEFT, level, x.applyAsDouble(rows), level), "grid-line"));
            nodes.add(tick(CountWords.powerOfTen(power), 0, level + 4));
        }
        for (int row = 0; row <= rows; row += step(rows)) {
            nodes.add(tick(
                    String.valueOf(row),
                    x.applyAsDouble(row) - 4 * String.valueOf(row).length(),
                    HEIGHT - 2));
        }
        Polyline curve = Controls.styled(new Polyline(), "curve");
        nodes.add(curve);
        for (HintState.Point point : points) {
            Circle dot =
                    new Circle(x.applyAsDouble(point.rows()), y.applyAsDouble(point.magnitude()), rows > 40 ? 2 : 3);
            curve.getPoints().addAll(dot.getCenterX(), dot.getCenterY());
            nodes.add(Controls.styled(dot, point.exact() ? "exact" : "estimate"));
        }
        plot.getChildren().setAll(nodes);
    }

    private static int step(int range) {
        return (range + MOST_TICKS - 1) / MOST_TICKS;
    }

    private static Text tick(String text, double x, double y) {
        return Controls.styled(new Text(x, y, text), "tick");
    }
}
