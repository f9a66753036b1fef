package mastermind.solver.lies;

import java.math.BigInteger;
import java.util.stream.IntStream;
import mastermind.rules.Position;
import mastermind.solver.count.Count;
import mastermind.solver.count.Counter;
import mastermind.solver.count.Estimator;
import mastermind.solver.search.Budget;
import mastermind.solver.search.Combinations;

/** Counts the codes that have at most so many wrong rows, exactly where that is cheap. */
public final class LieCounter {
    private static final int MOST_ROWS_FOR_SUMS = 16;
    private static final int DOUBTS_IN_PASS = 8;

    private LieCounter() {}

    public static Count count(Position position, int lies, Budget budget) {
        if (lies == 0) {
            return Counter.count(position, budget);
        }
        Position telling = new Position(
                position.rules(),
                position.rows().stream()
                        .filter(clue -> !clue.feedback().tallies().isEmpty())
                        .toList());
        if (telling.size() <= lies) {
            return Count.exactly(position.rules().codeCount());
        }
        return LieSolver.list(telling, lies, Counter.ALWAYS_EXACT, budget)
                .map(codes -> Count.exactly(codes.size()))
                .orElseGet(() -> Counter.isAlwaysExact(telling) && telling.size() <= MOST_ROWS_FOR_SUMS
                        ? Count.exactly(bySums(telling, lies, budget))
                        : estimate(telling, lies, budget));
    }

    /** Inclusion and exclusion: with s of n rows left out, the codes count {@code (-1)^(k-s) C(n-s-1, k-s)} times. */
    private static BigInteger bySums(Position position, int lies, Budget budget) {
        BigInteger sum = BigInteger.ZERO;
        for (int leftOut = 0; leftOut < 1 << position.size(); leftOut++) {
            int rows = leftOut;
            int spare = lies - Integer.bitCount(rows);
            if (spare >= 0) {
                Position kept = position.only(IntStream.range(0, position.size())
                        .filter(row -> (rows >> row & 1) == 0)
                        .boxed()
                        .toList());
                long times = Combinations.choose(kept.size() - 1, spare) * (spare % 2 == 0 ? 1 : -1);
                sum = sum.add(Counter.count(kept, budget).value().multiply(BigInteger.valueOf(times)));
            }
        }
        return sum;
    }

    private static Count estimate(Position position, int lies, Budget budget) {
        LieSurvey survey = new LieSurvey(position, lies, 0, budget);
        return Estimator.estimate(
                width -> survey.run(DOUBTS_IN_PASS, width), position.rules(), Counter.ALWAYS_EXACT + 1, budget);
    }
}
