package mastermind.wording;

import java.util.stream.IntStream;
import mastermind.strategy.WinChance;

/**
 * This class words the chance to win in time as a player would say it, such as "7 times in 9". Only what is proved is
 * called certain.
 */
public final class ChanceWords {
    private static final int LARGEST_EXACT_DENOMINATOR = 20;
    private static final int LARGEST_ROUGH_DENOMINATOR = 10;
    private static final double NEARLY_ALWAYS = 0.95;
    private static final double SELDOM = 0.09;
    private static final double HARDLY_EVER = 0.001;
    private static final double SAME = 1e-9;

    private ChanceWords() {}

    /**
     * Returns the chance in a sentence. If rows may be wrong, and the chance is neither nil nor certain, a second
     * sentence says that the next rows are taken as true.
     */
    public static String sentence(WinChance chance, int lies) {
        if (chance.isCertain() || chance.value() == 0) {
            return Words.text(chance.isCertain() ? "chance.certain" : "chance.none");
        }
        return Words.sentences(between(chance), lies > 0 ? Words.text("chance.ifTrue") : "");
    }

    /** Words the chance as an exact fraction, a rough fraction, "nearly always" or "hardly ever". */
    private static String between(WinChance chance) {
        double value = chance.value();
        int plain = bestDenominator(value, LARGEST_EXACT_DENOMINATOR);
        if (chance.exact() && error(value, plain) < SAME) {
            return Words.text("chance.exact", Math.round(value * plain), plain);
        }
        if (value > NEARLY_ALWAYS || value < HARDLY_EVER) {
            return Words.text(value < HARDLY_EVER ? "chance.hardlyEver" : "chance.nearlyAlways");
        }
        long of = value < SELDOM ? Math.round(1 / value) : bestDenominator(value, LARGEST_ROUGH_DENOMINATOR);
        return Words.text("chance.about", Math.min(of - 1, Math.round(value * of)), of);
    }

    /**
     * Returns the denominator of the fraction that comes nearest to the value. Of equally near ones it takes the
     * smallest.
     */
    private static int bestDenominator(double value, int largest) {
        return IntStream.rangeClosed(2, largest)
                .reduce((best, next) -> error(value, next) < error(value, best) - SAME ? next : best)
                .orElseThrow();
    }

    private static double error(double value, int denominator) {
        return Math.abs(value - Math.rint(value * denominator) / denominator);
    }
}
