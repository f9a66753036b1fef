package mastermind.ui.panel;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polyline;
import javafx.scene.text.Text;
import mastermind.presenter.panel.OverviewPresenter;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.Spoken;
import mastermind.wording.Words;

/** The codes left after each row, on a logarithmic scale. An estimate is a hollow point. */
final class CountChart extends Region {
    private static final int MOST_LABELS = 6;
    private static final int FEWEST_ROWS = 4;

    /** Never shown. It gives the size of the text, by which all else is measured. */
    private final Text ruler = Controls.styled(new Text("0"), "tick");

    private final Group plot = new Group();
    private List<OverviewPresenter.Point> points = List.of();

    CountChart() {
        getStyleClass().add("count-chart");
        ruler.setVisible(false);
        plot.setManaged(false);
        getChildren().addAll(ruler, plot);
        Spoken.makeStop(this);
        layoutBoundsProperty().addListener((property, old, bounds) -> draw());
    }

    void show(List<OverviewPresenter.Point> shown) {
        if (!shown.equals(points)) {
            points = shown;
            Spoken.say(
                    this,
                    Words.text(
                            "panel.chartSpoken",
                            String.join(
                                    "; ",
                                    points.stream()
                                            .map(OverviewPresenter.Point::label)
                                            .toList())));
            draw();
        }
    }

    private void draw() {
        double line = ruler.getLayoutBounds().getHeight();
        int rows = Math.max(
                FEWEST_ROWS,
                points.stream().mapToInt(OverviewPresenter.Point::rows).max().orElse(0));
        double top = Math.max(
                1,
                points.stream()
                        .mapToDouble(OverviewPresenter.Point::magnitude)
                        .max()
                        .orElse(1));
        double floor = Math.rint(getHeight() - 1.6 * line) + 0.5;
        DoubleUnaryOperator x = row -> line + row * (getWidth() - 5 * line) / rows;
        DoubleUnaryOperator y = power -> floor - power * (floor - 1.4 * line) / top;
        int every = (rows + MOST_LABELS - 1) / MOST_LABELS;
        Polyline curve = Controls.styled(new Polyline(), "curve");
        List<Node> nodes =
                new ArrayList<>(List.of(Controls.styled(new Line(0, floor, getWidth(), floor), "grid-line"), curve));
        for (OverviewPresenter.Point point : points) {
            Circle dot = new Circle(
                    x.applyAsDouble(point.rows()), y.applyAsDouble(point.magnitude()), line / (rows > 40 ? 8 : 4));
            curve.getPoints().addAll(dot.getCenterX(), dot.getCenterY());
            nodes.add(Controls.styled(dot, point.exact() ? "exact" : "estimate"));
            if ((rows - point.rows()) % every == 0 || rows == FEWEST_ROWS) {
                nodes.add(Controls.styled(
                        new Text(dot.getCenterX() + line / 3, dot.getCenterY() - line / 2, point.label()),
                        "tick",
                        "count"));
                nodes.add(Controls.styled(
                        new Text(dot.getCenterX() - line / 4, floor + 1.2 * line, String.valueOf(point.rows())),
                        "tick"));
            }
        }
        plot.getChildren().setAll(points.isEmpty() ? List.of() : nodes);
    }
}
