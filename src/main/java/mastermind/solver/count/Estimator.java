package mastermind.solver.count;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.solver.search.Budget;
import mastermind.solver.search.Survey;

/**
 * This class estimates a count as the mean of several independent surveys of the search tree, and takes the interval
 * from their spread. It repeats them with a greater width until the error is small or a limit on steps is passed.
 */
public final class Estimator {
    private static final int PASSES = 10;
    private static final int FIRST_WIDTH = 24;
    private static final int WIDENING = 4;
    private static final double GOOD_RELATIVE_ERROR = 0.08;
    /** No wider round starts once this many steps are spent, unless the error is still too large to be of use. */
    private static final long STEPS = 50_000;

    private static final double USABLE_RELATIVE_ERROR = 0.3;
    private static final long MOST_STEPS = 150_000;

    /**
     * A relative error above this means that one or two passes found nearly all the weight, so only a lower bound is
     * reported.
     */
    private static final double USELESS_RELATIVE_ERROR = 0.5;

    /**
     * The interval reaches this many standard errors to each side, on a logarithmic scale. Student's t for 90% would be
     * 1.8, but a pass's estimate has a long upper tail, which needs a wider interval.
     */
    private static final double STANDARD_ERRORS = 3;

    private static final double LEAST_SPREAD = 1.1;
    private static final int DIGITS = 2;

    private Estimator() {}

    /**
     * Estimates the number of codes of the position, of which {@code proven} are known to exist. The estimate is raised
     * to that number if it is lower. If the surveys fall well short of it or disagree widely, the result is only that
     * lower bound.
     */
    static Count estimate(Position position, long proven, Random random, Budget budget) {
        return estimate(Survey.fitted(position, random, budget)::run, position.rules(), proven, budget);
    }

    /**
     * Estimates a count from any survey that takes a width and returns draws whose weights sum to the count on average.
     */
    public static Count estimate(IntFunction<List<Survey.Draw>> survey, Rules rules, long proven, Budget budget) {
        long start = budget.steps();
        for (int width = FIRST_WIDTH; ; width *= WIDENING) {
            double[] passes = passes(survey, width);
            double mean = Arrays.stream(passes).average().orElseThrow();
            double squares = Arrays.stream(passes)
                    .map(pass -> (pass - mean) * (pass - mean))
                    .sum();
            double error = mean == 0 ? 1 : Math.sqrt(squares / (PASSES - 1) / PASSES) / mean;
            long allowed = error < USABLE_RELATIVE_ERROR ? STEPS : MOST_STEPS;
            if (error < GOOD_RELATIVE_ERROR || budget.steps() - start > allowed) {
                double spread = Math.max(LEAST_SPREAD, Math.exp(STANDARD_ERRORS * error));
                if (error > USELESS_RELATIVE_ERROR || mean * spread < proven) {
                    return Count.atLeast(BigInteger.valueOf(proven), rules.codeCount());
                }
                double value = Math.max(mean, (double) proven);
                return new Count(
                        round(value, RoundingMode.HALF_UP),
                        Count.Kind.ESTIMATE,
                        round(Math.max(value / spread, (double) proven), RoundingMode.FLOOR),
                        round(value * spread, RoundingMode.CEILING));
            }
        }
    }

    private static double[] passes(IntFunction<List<Survey.Draw>> survey, int width) {
        double[] passes = new double[PASSES];
        Arrays.setAll(
                passes,
                pass -> survey.apply(width).stream()
                        .mapToDouble(Survey.Draw::weight)
                        .sum());
        return passes;
    }

    /**
     * Rounds to {@link #DIGITS} significant digits. Further digits would claim a precision that an estimate does not
     * have.
     */
    private static BigInteger round(double value, RoundingMode mode) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(DIGITS, mode))
                .setScale(0, mode)
                .toBigInteger();
    }
}
