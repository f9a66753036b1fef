package mastermind.strategy;

import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * This record holds the chance to win within the tries.
 *
 * @param guesses the mean length of the games that are won, counted from this guess on, or 0 if it is not known
 * @param exact false if the chance rests on a limited search, a sample, or the model of scoring mistakes
 */
public record WinChance(double value, double guesses, boolean exact) {
    static final WinChance NO_TRY_LEFT = new WinChance(0, 0, true);

    /** Two limited searches may differ by this share of a chance merely because they are limited. */
    private static final double NOISE = 0.02;

    private static final int PLACES = 6;

    /** Returns the chance rounded to six places, or unrounded if rounding would give 0 or 1. */
    public double rounded() {
        double rounded =
                BigDecimal.valueOf(value).setScale(PLACES, RoundingMode.HALF_UP).doubleValue();
        return rounded == 0 || rounded == 1 ? value : rounded;
    }

    public boolean isCertain() {
        return exact && value == 1;
    }

    public boolean isBelow(WinChance other) {
        return value < other.value * (exact && other.exact ? 1 : 1 - NOISE);
    }
}
