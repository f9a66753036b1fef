package mastermind.strategy.guess;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.solver.search.Budget;

/**
 * This class tries every guess, and keeps the one whose split costs least by a {@link Criterion}. Ties go to a code
 * that is still possible, and then to the smallest.
 */
public final class OneStepSearch implements GuessWalk.Visitor {
    /** Trying a guess costs about this many scorings, in addition to one for each code. */
    private static final int OVERHEAD = 60;

    private static final int CODES_WORTH_ALL_CORES = 200;

    private final Position position;
    private final Columns columns;
    private final Criterion criterion;
    private final long[] costs;
    private final Budget budget;
    /** This array holds, for each slot, the {@link Columns}' sums for the pegs before that slot. */
    private final short[][] feedbacks;

    private final int[] parts;
    /** The rank of a guess is twice its cost, plus one if it cannot win. This is the lowest rank so far. */
    private long bestRank = Long.MAX_VALUE;

    private Code best = Code.of();
    /** A guess with a part larger than this is no better than the best, whatever its other parts. */
    private int largestPart;

    private int turns = 1;
    private int wait;

    private OneStepSearch(Position position, Columns columns, Criterion criterion, long[] costs, Budget budget) {
        this.position = position;
        this.columns = columns;
        this.criterion = criterion;
        this.costs = costs;
        this.budget = budget;
        feedbacks = new short[columns.pegs][columns.size];
        parts = columns.newParts();
        largestPart = columns.size;
    }

    /**
     * Returns the best guess by the criterion.
     *
     * @param codes all the codes that fit the clues, in ascending order
     */
    public static Code best(Position position, List<Code> codes, Criterion criterion, Budget budget) {
        Columns columns = Columns.of(position, columnOrder(codes));
        long[] costs = criterion.costs(columns.size);
        Supplier<OneStepSearch> searches = () -> new OneStepSearch(position, columns, criterion, costs, budget.fork());
        boolean few = codes.size() < CODES_WORTH_ALL_CORES;
        OneStepSearch first = searches.get();
        // The codes themselves are good guesses that win ties, so trying them first lets the walk drop most others
        // early.
        for (int at = 0; few && at < codes.size() && first.bestRank > 0; at++) {
            columns.split(codes.get(at), first.parts);
            first.consider(codes.get(at).toArray());
        }
        if (first.bestRank == 0) {
            return first.best;
        }
        GuessWalk walk = new GuessWalk(position.rules(), Symmetry.of(position), codes);
        int turns = few ? 1 : Runtime.getRuntime().availableProcessors();
        return IntStream.range(0, turns)
                .parallel()
                .mapToObj(turn -> (few ? first : searches.get()).walk(walk, turn, turns))
                .min(Comparator.<OneStepSearch>comparingLong(search -> search.bestRank)
                        .thenComparing(search -> search.best))
                .orElseThrow()
                .best;
    }

    /**
     * Returns the codes in a fixed shuffled order. Neighbouring codes tend to give the same feedback, and adding to the
     * same counter twice in a row is slow.
     */
    private static List<Code> columnOrder(List<Code> codes) {
        List<Code> shuffled = new ArrayList<>(codes);
        Collections.shuffle(shuffled, new Random(0));
        return shuffled;
    }

    /** Returns whether the search would score at most this many pairs of a guess and a code. */
    public static boolean isWithin(long scorings, Position position, List<Code> codes) {
        long[] guessesLeft = {scorings / (codes.size() + OVERHEAD) / Columns.slowness(position.rules())};
        // In hard mode few guesses begin alike, so each must be scored peg by peg.
        guessesLeft[0] /= position.rules().isHard() ? position.rules().pegs() : 1;
        if (!GuessWalk.hasAtMost(guessesLeft[0], position.rules(), codes)) {
            new GuessWalk(position.rules(), Symmetry.of(position), codes)
                    .visit((guess, copies) -> --guessesLeft[0] >= 0);
        }
        return guessesLeft[0] >= 0;
    }

    /**
     * Walks this search's share of the guesses, so that {@code turns} searches can run in parallel. Guesses that differ
     * only in their last peg form a group. The groups are dealt out in rotation, and this search takes those whose
     * index leaves the remainder {@code turn}.
     */
    private OneStepSearch walk(GuessWalk walk, int turn, int turns) {
        this.turns = turns;
        wait = turn;
        walk.visit(this);
        return this;
    }

    @Override
    public boolean extend(int slot, int colour, int copies) {
        if (slot == feedbacks.length - 2) {
            if (wait-- > 0) {
                return false;
            }
            wait = turns - 1;
        }
        budget.spend(1);
        columns.add(feedbacks[slot], slot, colour, copies, feedbacks[slot + 1]);
        return true;
    }

    @Override
    public boolean finish(int[] guess, int copies) {
        int last = guess.length - 1;
        if (columns.split(feedbacks[last], guess, last, copies, largestPart, parts)) {
            consider(guess);
        }
        // Rank 1 is a perfect split by a guess that cannot win. Only a perfect split by one of the codes is better, and
        // in a set small enough to have one, that was sought before the walk. So the walk can stop here.
        return bestRank > 1;
    }

    private void consider(int[] guess) {
        // A win ends the game whichever scoring the maker used, so the winning part counts as one code.
        parts[parts.length - 1] = Math.min(1, parts[parts.length - 1]);
        long rank = 2 * criterion.cost(parts, costs) + (Columns.canWin(parts) ? 0 : 1);
        if (rank < bestRank && !position.missed(Code.of(guess))) {
            bestRank = rank;
            best = Code.of(guess);
            largestPart = criterion.largestPartUnder((rank + 1) / 2, costs);
        }
    }
}
