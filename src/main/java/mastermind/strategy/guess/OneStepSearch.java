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

/** Tries every code as the guess. Ties go to a code that is still possible, then to the smallest. */
public final class OneStepSearch implements GuessWalk.Visitor {
    /** What a guess costs besides its codes, in scorings. */
    private static final int OVERHEAD = 60;

    private static final int CODES_WORTH_ALL_CORES = 200;

    private final Position position;
    private final Columns columns;
    private final Criterion criterion;
    private final long[] costs;
    private final Budget budget;
    /** For each slot, the feedbacks to the pegs before it. */
    private final short[][] feedbacks;

    private final int[] parts;
    /** Twice the cost, plus one for a guess that cannot win. */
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

    /** {@code codes} are all that fit the clues, in order. */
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

    /** Neighbouring codes give the same feedbacks, and counting into the same place twice in a row is slow. */
    private static List<Code> columnOrder(List<Code> codes) {
        List<Code> shuffled = new ArrayList<>(codes);
        Collections.shuffle(shuffled, new Random(0));
        return shuffled;
    }

    /** Whether the search would score at most this many pairs of a guess and a code. */
    public static boolean isWithin(long scorings, Position position, List<Code> codes) {
        long[] guessesLeft = {scorings / (codes.size() + OVERHEAD) / Columns.slowness(position.rules())};
        if (!position.rules().ofGuesses().hasAtMost(guessesLeft[0])) {
            new GuessWalk(position.rules(), Symmetry.of(position), codes)
                    .visit((guess, copies) -> --guessesLeft[0] >= 0);
        }
        return guessesLeft[0] >= 0;
    }

    /** Takes one in every {@code turns} of the beginnings that lack only the last peg. */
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
        // A perfect split among the codes was ruled out before the walk, so the first one in the walk is the best.
        return bestRank > 1;
    }

    private void consider(int[] guess) {
        // A win ends the game, whichever of its scorings was the maker's.
        parts[parts.length - 1] = Math.min(1, parts[parts.length - 1]);
        long rank = 2 * criterion.cost(parts, costs) + (Columns.canWin(parts) ? 0 : 1);
        if (rank < bestRank && !position.missed(Code.of(guess))) {
            bestRank = rank;
            best = Code.of(guess);
            largestPart = criterion.largestPartUnder((rank + 1) / 2, costs);
        }
    }
}
