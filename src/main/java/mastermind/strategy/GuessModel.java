package mastermind.strategy;

import java.util.List;
import java.util.Map;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.Position;
import mastermind.solver.count.Sample;

/**
 * This class roughly estimates how many guesses a game still needs, for positions that are too large to play out. It
 * assumes that each later guess gives as much information as the best guess does now.
 */
final class GuessModel {
    private static final double LEAST_BITS = 0.01;

    private final Position position;
    private final Sample sample;
    private final double codes;
    private final double bitsPerGuess;

    GuessModel(Position position, Sample sample, double codes, Code best) {
        this.position = position;
        this.sample = sample;
        this.codes = codes;
        bitsPerGuess = Math.max(LEAST_BITS, Split.of(best, sample, position).bits());
    }

    /** Returns the expected number of guesses to the end of the game, including this one. */
    double expectedAfter(Code guess) {
        double expected = 1;
        Map<Feedback, List<Code>> parts = position.divide(guess, sample.codes());
        double all = parts.values().stream().mapToInt(List::size).sum();
        for (List<Code> part : parts.values()) {
            double left = part.size() / (double) sample.codes().size() * codes;
            expected += part.contains(guess) ? 0 : part.size() / all * expectedAmong(Math.max(1, left));
        }
        return expected;
    }

    /**
     * Returns the expected number of guesses for this many codes. The estimate is kept between two bounds: that of
     * telling all the codes apart with one guess, and that of trying them one by one.
     */
    private double expectedAmong(double left) {
        double byBits = 1.5 + (Math.log(left) / Math.log(2) - 1) / bitsPerGuess;
        return Math.min((left + 1) / 2, Math.max(2 - 1 / left, byBits));
    }
}
