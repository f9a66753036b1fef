package mastermind.strategy;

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

    public boolean isCertain() {
        return exact && value == 1;
    }

    public boolean isBelow(WinChance other) {
        return value < other.value * (exact && other.exact ? 1 : 1 - NOISE);
    }
}
