package mastermind.solver.count;

import java.util.Random;
import mastermind.rules.Board;
import mastermind.rules.Clues;
import mastermind.solver.search.Budget;
import mastermind.solver.search.Enumeration;

/** Counts the codes that fit, by the cheapest method that is exact, or else by an estimate. */
public final class Counter {
    /** A count up to this is exact on any board. */
    public static final int ALWAYS_EXACT = 100_000;

    /** On a board of up to this many codes every count is exact. */
    private static final long SMALL_BOARD = 100_000_000;

    private static final int MOST_PEGS_FOR_TWO_ROWS = 10;

    private Counter() {}

    public static Count count(Clues clues, Budget budget) {
        Board board = clues.board();
        Clues distinct = new Clues(
                board,
                clues.rows().stream()
                        .filter(clue -> !clue.feedback().tallies().isEmpty())
                        .distinct()
                        .toList());
        if (hasFewRows(distinct)) {
            return Count.exactly(FewRowCount.of(distinct, budget));
        }
        long limit = board.hasAtMost(SMALL_BOARD) ? SMALL_BOARD : ALWAYS_EXACT;
        long found = Enumeration.count(distinct, limit, budget);
        return found <= limit ? Count.exactly(found) : Estimator.estimate(distinct, found, new Random(0), budget);
    }

    /** Whether the count of these rows, and of any of them, is exact however large it is. */
    public static boolean isAlwaysExact(Clues clues) {
        return hasFewRows(clues) || clues.board().hasAtMost(SMALL_BOARD);
    }

    private static boolean hasFewRows(Clues clues) {
        return clues.areWhole() && clues.size() <= (clues.board().pegs() <= MOST_PEGS_FOR_TWO_ROWS ? 2 : 1);
    }
}
