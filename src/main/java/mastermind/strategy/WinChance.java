package mastermind.strategy;

import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * The chance to win within the tries.
 *
 * @param guesses the mean of the games that are won, this guess included; 0 where it is not known
 * @param exact false where it rests on a limited search, a sample, or the model of slips
 */
public record WinChance(double value, double guesses, boolean exact) {
    static final WinChance NO_TRY_LEFT = new WinChance(0, 0, true);

    /** Two limited searches may differ by this share of a chance for no reason but their limits. */
    private static final double NOISE = 0.02;

    private static final int PLACES = 6;

    /** Never rounded to 0 or 1 from a chance that is neither. */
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
