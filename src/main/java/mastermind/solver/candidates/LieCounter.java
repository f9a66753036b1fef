package mastermind.solver.candidates;

import java.math.BigInteger;
import java.util.List;
import mastermind.rules.Position;
import mastermind.solver.count.Count;
import mastermind.solver.count.Counter;
import mastermind.solver.count.Estimator;
import mastermind.solver.search.Budget;
import mastermind.solver.search.Combinations;

/**
 * This class counts the codes of a position that allows lies. The count is exact where that is cheap, and otherwise it
 * is an estimate.
 */
final class LieCounter {
    private static final int MOST_ROWS_FOR_SUMS = 16;
    private static final int DOUBTS_IN_PASS = 8;

    private LieCounter() {}

    /** Returns the number of codes that the position allows. Every row must state a count. */
    static Count count(Position position, Budget budget) {
        if (position.uncheckedRows().size() <= position.lies()) {
            return Counter.count(position.checkedAnd(row -> false), budget);
        }
        return new SearchedCandidates(position, budget)
                .all(Counter.ALWAYS_EXACT)
                .map(codes -> Count.exactly(codes.size()))
                .orElseGet(() -> Counter.isAlwaysExact(position) && position.size() <= MOST_ROWS_FOR_SUMS
                        ? Count.exactly(bySums(position, budget))
                        : estimate(position, budget));
    }

    /**
     * Counts exactly, by inclusion and exclusion over the sets of rows that are left out. With n rows and k lies, the
     * number of codes that fit when s rows are left out is added {@code (-1)^(k-s) C(n-s-1, k-s)} times, for each s up
     * to k.
     */
    private static BigInteger bySums(Position position, Budget budget) {
        BigInteger sum = BigInteger.ZERO;
        List<Integer> doubtable = position.uncheckedRows();
        for (int leftOut = 0; leftOut < 1 << doubtable.size(); leftOut++) {
            int rows = leftOut;
            int spare = position.lies() - Integer.bitCount(rows);
            if (spare >= 0) {
                Position kept = position.checkedAnd(row -> (rows >> doubtable.indexOf(row) & 1) == 0);
                long times = Combinations.choose(doubtable.size() - Integer.bitCount(rows) - 1, spare)
                        * (spare % 2 == 0 ? 1 : -1);
                sum = sum.add(Counter.count(kept, budget).value().multiply(BigInteger.valueOf(times)));
            }
        }
        return sum;
    }

    private static Count estimate(Position position, Budget budget) {
        LieSurvey survey = new LieSurvey(position, 0, budget);
        return Estimator.estimate(
                width -> survey.run(DOUBTS_IN_PASS, width), position.rules(), Counter.ALWAYS_EXACT + 1, budget);
    }
}
