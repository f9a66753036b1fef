package mastermind.solver.count;

import java.math.BigInteger;
import java.util.Optional;
import java.util.Random;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.solver.search.Budget;
import mastermind.solver.search.Enumeration;

/**
 * This class counts the codes that fit. It uses the cheapest exact method that applies, and estimates the count if none
 * does.
 */
public final class Counter {
    /** A count up to this is exact on any board. */
    public static final int ALWAYS_EXACT = 100_000;

    /** On a board of up to this many codes every count is exact. */
    private static final long SMALL_BOARD = 100_000_000;

    private static final int MOST_PEGS_FOR_TWO_ROWS = 10;

    private Counter() {}

    public static Count count(Position position, Budget budget) {
        Rules rules = position.rules();
        Position distinct = position.withRows(
                position.informative().rows().stream().distinct().toList());
        if (hasFewRows(distinct)) {
            return Count.exactly(FewRowCount.of(distinct, budget));
        }
        Optional<BigInteger> byFacts = FactCount.of(distinct, budget);
        if (byFacts.isPresent()) {
            return Count.exactly(byFacts.get());
        }
        long limit = rules.hasAtMost(SMALL_BOARD) ? SMALL_BOARD : ALWAYS_EXACT;
        long found = Enumeration.count(distinct, limit, budget);
        return found <= limit ? Count.exactly(found) : Estimator.estimate(distinct, found, new Random(0), budget);
    }

    /** Returns whether the count is exact however large it is, both for these rows and for any subset of them. */
    public static boolean isAlwaysExact(Position position) {
        return hasFewRows(position) || position.rules().hasAtMost(SMALL_BOARD);
    }

    private static boolean hasFewRows(Position position) {
        return position.isWhole()
                && position.givenFacts().isEmpty()
                && position.size() <= (position.rules().pegs() <= MOST_PEGS_FOR_TWO_ROWS ? 2 : 1);
    }
}
