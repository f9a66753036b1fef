package mastermind.strategy.guess;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import mastermind.rules.Board;
import mastermind.rules.Clues;
import mastermind.rules.Code;
import mastermind.solver.search.Budget;

/** Tries every code as the guess. Ties go to a code that is still possible, then to the smallest. */
public final class OneStepSearch implements Splitter.Judge {
    /** What a guess costs besides its codes, in scorings. */
    private static final int OVERHEAD = 60;

    private static final int CODES_WORTH_ALL_CORES = 200;

    private final ToLongFunction<int[]> cost;
    private final long perfectCost;
    /** Twice the cost, plus one for a guess that cannot win. */
    private long bestRank = Long.MAX_VALUE;

    private Code best = Code.of();

    private OneStepSearch(ToLongFunction<int[]> cost, long perfectCost) {
        this.cost = cost;
        this.perfectCost = perfectCost;
    }

    /** {@code codes} are all that fit the clues, in order. */
    public static Code best(Clues clues, List<Code> codes, Criterion criterion, Budget budget) {
        Board board = clues.board();
        Columns columns = new Columns(board, codes);
        return new Splitter(board, columns, (guess, parts) -> false, budget)
                .perfectAmong(codes)
                .orElseGet(() -> {
                    GuessWalk walk = new GuessWalk(board, Symmetry.of(clues), codes);
                    ToLongFunction<int[]> cost = criterion.costFor(codes.size());
                    int turns = codes.size() < CODES_WORTH_ALL_CORES
                            ? 1
                            : Runtime.getRuntime().availableProcessors();
                    return IntStream.range(0, turns)
                            .parallel()
                            .mapToObj(turn -> {
                                OneStepSearch search = new OneStepSearch(cost, criterion.perfectCost(codes.size()));
                                walk.visit(new Splitter(board, columns, search, budget.fork()).taking(turn, turns));
                                return search;
                            })
                            .min(Comparator.<OneStepSearch>comparingLong(search -> search.bestRank)
                                    .thenComparing(search -> search.best))
                            .orElseThrow()
                            .best;
                });
    }

    /** Whether the search would score at most this many pairs of a guess and a code. */
    public static boolean isWithin(long scorings, Clues clues, List<Code> codes) {
        long guesses = scorings / (codes.size() + OVERHEAD);
        if (clues.board().hasAtMost(guesses)) {
            return true;
        }
        var countdown = new GuessWalk.Visitor() {
            long left = guesses;

            @Override
            public boolean extend(int slot, int colour, int copies) {
                return true;
            }

            @Override
            public boolean finish(int[] guess, int copies) {
                return --left >= 0;
            }
        };
        new GuessWalk(clues.board(), Symmetry.of(clues), codes).visit(countdown);
        return countdown.left >= 0;
    }

    @Override
    public boolean consider(int[] guess, int[] parts) {
        long costOfGuess = cost.applyAsLong(parts);
        long rank = 2 * costOfGuess + (Splitter.canWin(parts) ? 0 : 1);
        if (rank < bestRank) {
            bestRank = rank;
            best = Code.of(guess);
        }
        // No possible code splits perfectly, or the walk would not have begun. So the first guess that does is best.
        return costOfGuess > perfectCost;
    }
}
