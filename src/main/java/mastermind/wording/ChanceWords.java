package mastermind.wording;

import java.util.List;
import java.util.stream.IntStream;
import mastermind.strategy.WinChance;

/** The chance to win in time, as a player would say it: "7 times in 9". Only what is proved is called certain. */
public final class ChanceWords {
    private static final int LARGEST_PLAIN_FRACTION = 20;
    private static final int LARGEST_ROUGH_FRACTION = 10;
    private static final double NEARLY_ALWAYS = 0.95;
    private static final double SELDOM = 0.09;
    private static final double HARDLY_EVER = 0.001;
    private static final double SAME = 1e-9;

    private ChanceWords() {}

    /** Where rows may be wrong, the chance takes those that are still to come as true. */
    public static String sentence(WinChance chance, int lies) {
        if (chance.isCertain()) {
            return Words.text("chance.certain");
        }
        return chance.value() == 0
                ? Words.text("chance.none")
                : Words.text("chance.wins", times(chance), Math.min(1, lies));
    }

    /** For two chances that must be told apart, where the usual words may be the same for both. */
    public static List<String> apart(WinChance one, WinChance other) {
        return times(one).equals(times(other))
                ? List.of(inAThousand(one), inAThousand(other))
                : List.of(times(one), times(other));
    }

    public static String times(WinChance chance) {
        double value = chance.value();
        if (chance.isCertain() || value == 0) {
            return Words.text(value == 0 ? "chance.never" : "chance.always");
        }
        int plain = nearestFraction(value, LARGEST_PLAIN_FRACTION);
        if (chance.exact() && error(value, plain) < SAME) {
            return Words.text("chance.times", Math.round(value * plain), plain, 1);
        }
        if (value > NEARLY_ALWAYS || value < HARDLY_EVER) {
            return Words.text(value < HARDLY_EVER ? "chance.hardlyEver" : "chance.nearlyAlways");
        }
        long of = value < SELDOM ? Math.round(1 / value) : nearestFraction(value, LARGEST_ROUGH_FRACTION);
        return Words.text("chance.times", Math.min(of - 1, Math.round(value * of)), of, 0);
    }

    private static String inAThousand(WinChance chance) {
        return Words.text("chance.times", (long) (chance.value() * 1000), 1000, 0);
    }

    /** The smallest of the denominators that come nearest. */
    private static int nearestFraction(double value, int largest) {
        return IntStream.rangeClosed(2, largest)
                .reduce((best, next) -> error(value, next) < error(value, best) - SAME ? next : best)
                .orElseThrow();
    }

    private static double error(double value, int denominator) {
        return Math.abs(value - Math.rint(value * denominator) / denominator);
    }
}
