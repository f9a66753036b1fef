package mastermind.strategy;

import java.util.List;
import mastermind.rules.Code;
import mastermind.rules.Rules;
import mastermind.solver.count.Sample;

/** A rough number of guesses to go, for positions that are too large to play out. Each guess is taken to tell as much as the best one now. */
final class GuessModel {
    private static final double LEAST_BITS = 0.01;

    private final Rules rules;
    private final Sample sample;
    private final double codes;
    private final double bitsPerGuess;

    GuessModel(Rules rules, Sample sample, double codes, Code best) {
        this.rules = rules;
        this.sample = sample;
        this.codes = codes;
        bitsPerGuess = Math.max(LEAST_BITS, Split.of(best, sample, rules).bits());
    }

    /** This guess included. */
    double expectedAfter(Code guess) {
        double expected = 1;
        for (List<Code> part : rules.divide(guess, sample.codes()).values()) {
            double share = part.size() / (double) sample.codes().size();
            expected += part.contains(guess) ? 0 : share * expectedAmong(Math.max(1, share * codes));
        }
        return expected;
    }

    /** It lies between telling all the codes apart at once, and trying them one by one. */
    private double expectedAmong(double left) {
        double byBits = 1.5 + (Math.log(left) / Math.log(2) - 1) / bitsPerGuess;
        return Math.min((left + 1) / 2, Math.max(2 - 1 / left, byBits));
    }
}
