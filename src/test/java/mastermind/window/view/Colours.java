package mastermind.window.view;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javafx.scene.paint.Color;

/** Standard measures of colour, kept apart from the product's own so that they can check it. */
final class Colours {
    private Colours() {}

    /** WCAG's ratio, from 1 to 21. */
    static double contrast(Color one, Color other) {
        double ratio = (xyz(one)[1] + 0.05) / (xyz(other)[1] + 0.05);
        return Math.max(ratio, 1 / ratio);
    }

    /** The distance in CIELAB. About 2 can just be seen. */
    static double difference(Color one, Color other) {
        double[] first = lab(one);
        double[] second = lab(other);
        return Math.sqrt(IntStream.range(0, 3)
                .mapToDouble(axis -> Math.pow(first[axis] - second[axis], 2))
                .sum());
    }

    private static double[] lab(Color colour) {
        double[] bent = DoubleStream.of(xyz(colour))
                .map(part -> part > 0.008856 ? Math.cbrt(part) : 7.787 * part + 16 / 116.0)
                .toArray();
        return new double[] {116 * bent[1] - 16, 500 * (bent[0] - bent[1]), 200 * (bent[1] - bent[2])};
    }

    /** As shares of white. */
    private static double[] xyz(Color colour) {
        double[] rgb = DoubleStream.of(colour.getRed(), colour.getGreen(), colour.getBlue())
                .map(part -> part <= 0.04045 ? part / 12.92 : Math.pow((part + 0.055) / 1.055, 2.4))
                .toArray();
        return new double[] {
            (0.4124 * rgb[0] + 0.3576 * rgb[1] + 0.1805 * rgb[2]) / 0.9505,
            0.2126 * rgb[0] + 0.7152 * rgb[1] + 0.0722 * rgb[2],
            (0.0193 * rgb[0] + 0.1192 * rgb[1] + 0.9505 * rgb[2]) / 1.089
        };
    }
}
