package mastermind.window.parts.view;

import java.util.HashMap;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;

/**
 * This class paints a peg's ball once for each colour and size. Without a graphics card, copying an image is far
 * quicker than filling a gradient.
 */
public final class PegPaint {
    private record Ball(Color body, int across) {}

    private static final int MOST_KEPT = 1000;
    private static final double NEARLY_BLACK = 0.04;
    private static final Map<Ball, Image> PAINTED = new HashMap<>();

    /** The ball takes this share of the image's height. The rest, below the ball, is for its shadow. */
    static final double BALL_SHARE = 0.94;

    private PegPaint() {}

    public static Color colour(int paint) {
        return Color.rgb(paint >> 16 & 0xff, paint >> 8 & 0xff, paint & 0xff);
    }

    public static int paint(Color colour) {
        return argb(colour, 0);
    }

    /** Returns whether black stands out from this colour at least as well as white does. */
    static boolean needsBlackInk(Color body) {
        return contrast(body, Color.BLACK) >= contrast(body, Color.WHITE);
    }

    static Image ball(Color body, int across) {
        if (PAINTED.size() > MOST_KEPT) {
            PAINTED.clear();
        }
        return PAINTED.computeIfAbsent(new Ball(body, across), PegPaint::paintBall);
    }

    /** The middle stays flat, so that the label has the contrast that its ink was chosen for. */
    private static Image paintBall(Ball ball) {
        int across = ball.across();
        double radius = across * BALL_SHARE / 2;
        double luminance = luminance(ball.body());
        int[] pixels = new int[across * across];
        for (int at = 0; at < pixels.length; at++) {
            int line = at / across;
            double x = (at % across + 0.5 - across / 2.0) / radius;
            double y = (line + 0.5) / radius - 1;
            double cover = share((1 - length(x, y)) * radius + 0.5);
            double shadow = 0.3 * share((1 - length(x, y + 2 - 2 / BALL_SHARE)) * radius / 1.5);
            double shade = 0.34 * Math.pow(share((length(x + 0.16, y + 0.2) - 0.6) / 0.66), 1.6)
                    + 0.22 * share((length(x, y) - 1) * radius + 1.6);
            double light = 0.62 * Math.pow(share(1 - length(x + 0.42, y + 0.54) / 0.5), 1.4);
            double alpha = cover + shadow * (1 - cover);
            // A black peg would be lost on a dark card without a paler rim.
            double rim = luminance < NEARLY_BLACK ? 0.55 * share((length(x, y) - 1) * radius + 2) : 0;
            Color lit = ball.body()
                    .interpolate(Color.WHITE, Math.max(light, rim))
                    .interpolate(Color.BLACK, alpha == 0 ? 1 : 1 - (1 - shade) * cover / alpha);
            pixels[at] = argb(lit, alpha);
        }
        WritableImage image = new WritableImage(across, across);
        image.getPixelWriter().setPixels(0, 0, across, across, PixelFormat.getIntArgbInstance(), pixels, 0, across);
        return image;
    }

    private static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }

    private static double share(double value) {
        return Math.max(0, Math.min(1, value));
    }

    private static int argb(Color colour, double alpha) {
        return channel(alpha) << 24
                | channel(colour.getRed()) << 16
                | channel(colour.getGreen()) << 8
                | channel(colour.getBlue());
    }

    private static int channel(double share) {
        return (int) Math.round(share * 0xff);
    }

    private static double contrast(Color one, Color other) {
        double first = luminance(one) + 0.05;
        double second = luminance(other) + 0.05;
        return Math.max(first, second) / Math.min(first, second);
    }

    /** Returns the relative luminance, as WCAG defines it. */
    private static double luminance(Color colour) {
        DoubleUnaryOperator linear = part -> part <= 0.04045 ? part / 12.92 : Math.pow((part + 0.055) / 1.055, 2.4);
        return 0.2126 * linear.applyAsDouble(colour.getRed())
                + 0.7152 * linear.applyAsDouble(colour.getGreen())
                + 0.0722 * linear.applyAsDouble(colour.getBlue());
    }
}
