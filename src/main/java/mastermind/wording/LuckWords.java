package mastermind.wording;

import java.math.BigDecimal;
import java.math.MathContext;
import mastermind.solver.lies.Luck;

/** This class says what the luck of some games shows about their maker. It never calls odds a proof. */
public final class LuckWords {
    /** Larger odds are given as "over" this, since their figure would mean nothing to a reader. */
    private static final double LARGEST_ODDS = 1_000_000;

    private LuckWords() {}

    /**
     * Returns a sentence on whether the scores were right and the luck ordinary. For suspicious luck it is followed by
     * the odds.
     */
    public static String of(Luck luck) {
        return luck.isSuspicious()
                ? Words.sentences(Words.text("luck.suspicious", luck.games().size()), odds(luck))
                : Words.text("luck.ordinary", luck.games().size());
    }

    public static String odds(Luck luck) {
        double odds = Math.min(LARGEST_ODDS, luck.odds());
        int kind = odds == LARGEST_ODDS ? 2 : luck.exact() ? 0 : 1;
        return Words.text("luck.odds", new BigDecimal(odds, new MathContext(3)), kind);
    }
}
