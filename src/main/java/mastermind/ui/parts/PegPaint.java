package mastermind.ui.parts;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import javafx.geometry.Insets;
import javafx.scene.layout.Background;
import javafx.scene.layout.BackgroundFill;
import javafx.scene.layout.CornerRadii;
import javafx.scene.paint.Color;
import mastermind.presenter.state.Face;

/** The colours of a peg. Past the ten familiar ones the number is the identity, and hue and rim only help. */
public record PegPaint(Color body, Color rim) {
    private static final List<String> NAMES =
            List.of("red", "green", "blue", "yellow", "orange", "purple", "white", "black", "brown", "cyan");
    private static final List<String> FAMILIAR = List.of(
            "#d62f2f", "#1b8440", "#2563d9", "#f7d132", "#f78f1e", "#8a3fc7", "#f7f5ef", "#26262b", "#80502b",
            "#3fd0e0");
    /** Successive colours are far apart on the wheel, and no hue comes twice. */
    private static final double GOLDEN_ANGLE = 137.508;

    private static final double[][] SATURATION_AND_BRIGHTNESS = {{0.75, 0.9}, {0.35, 0.97}, {0.8, 0.52}};

    public static PegPaint of(Face face) {
        int colour = face.colour();
        if (face.paintName().isPresent() || colour < FAMILIAR.size()) {
            String name = face.paintName().orElseGet(() -> NAMES.get(colour));
            Color body = Color.web(NAMES.contains(name) ? FAMILIAR.get(NAMES.indexOf(name)) : name);
            return new PegPaint(body, body.interpolate(Color.BLACK, 0.4));
        }
        double[] shade = SATURATION_AND_BRIGHTNESS[colour % SATURATION_AND_BRIGHTNESS.length];
        Color body = Color.hsb(colour * GOLDEN_ANGLE % 360, shade[0], shade[1]);
        return new PegPaint(body, body.interpolate(colour / FAMILIAR.size() % 2 == 0 ? Color.BLACK : Color.WHITE, 0.5));
    }

    /** Black or white, whichever stands out more. */
    public Color ink() {
        return contrast(body, Color.BLACK) >= contrast(body, Color.WHITE) ? Color.BLACK : Color.WHITE;
    }

    /**
     * Depth comes from a few flat discs: a shadow, the rim, a crescent of light, and the body. Gradients and effects look a little softer, but without a graphics card they
     * make a board of 100 colours too slow to scroll.
     */
    Background background(double height) {
        CornerRadii round = new CornerRadii(height);
        double edge = Math.max(1, height / 30);
        return new Background(
                new BackgroundFill(Color.rgb(0, 0, 0, 0.25), round, new Insets(1.5, -0.5, -1.5, 0.5)),
                new BackgroundFill(rim, round, Insets.EMPTY),
                new BackgroundFill(
                        body.interpolate(Color.WHITE, 0.42), round, new Insets(edge, edge * 1.6, edge * 2.6, edge)),
                new BackgroundFill(body, round, new Insets(edge * 2.7, edge * 1.3, edge * 2.1, edge * 2.1)));
    }

    private static double contrast(Color one, Color other) {
        double first = luminance(one) + 0.05;
        double second = luminance(other) + 0.05;
        return Math.max(first, second) / Math.min(first, second);
    }

    /** Relative luminance, as WCAG defines it. */
    private static double luminance(Color colour) {
        DoubleUnaryOperator linear = part -> part <= 0.04045 ? part / 12.92 : Math.pow((part + 0.055) / 1.055, 2.4);
        return 0.2126 * linear.applyAsDouble(colour.getRed())
                + 0.7152 * linear.applyAsDouble(colour.getGreen())
                + 0.0722 * linear.applyAsDouble(colour.getBlue());
    }
}
