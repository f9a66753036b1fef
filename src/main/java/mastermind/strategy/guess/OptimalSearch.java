package mastermind.strategy.guess;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.solver.search.Budget;

/**
 * This class finds the guess that needs the fewest guesses in total over all the codes, by branch and bound.
 *
 * <p>The total for a set of codes is one guess for each code, plus the totals of the losing parts that the guess
 * leaves. The search tries guesses in the order of their lower bounds (see {@link GuessRanking}), and abandons a guess
 * as soon as its bound reaches the best total so far. It keeps what it has proved about each set of codes, so one
 * instance serves a whole board. It may be used from any number of threads.
 */
public final class OptimalSearch {
    private static final int BYTES_OF_AN_ENTRY = 130;

    /** The total for a set of codes is at least this, and exactly this if {@code exact}. */
    private record Bound(int total, boolean exact) {}

    private final FeedbackTable table;
    private final Map<IntBuffer, Bound> proved = new ConcurrentHashMap<>();

    private final AtomicLong bytesKept = new AtomicLong();

    private final long mostBytes;

    /** Creates a search for one board. Whenever its proofs take more than {@code mostBytes}, it forgets them all. */
    public OptimalSearch(Rules rules, long mostBytes) {
        table = new FeedbackTable(rules);
        this.mostBytes = mostBytes;
    }

    public Rules rules() {
        return table.rules;
    }

    /**
     * Returns an optimal guess, and prefers one that can be the secret. {@code onProgress} is told the share of the
     * work that is done, measured by the first guesses that have been tried and the codes that have been settled for
     * the current one.
     */
    public Code best(Position position, List<Code> codes, Budget budget, DoubleConsumer onProgress) {
        if (codes.size() <= 2 && position.lies() == 0) {
            return codes.get(0);
        }
        GuessRanking ranking = new GuessRanking(
                table,
                codes.stream().mapToInt(table::numberOf).toArray(),
                Symmetry.of(position),
                table.feedbackCount - 1);
        int best = ranking.set[0];
        // The rank of a guess is twice its total, plus one if it cannot win.
        int bestRank = Integer.MAX_VALUE - 1;
        List<GuessRanking.Option> options = new ArrayList<>();
        ranking.options(Integer.MAX_VALUE).forEachRemaining(options::add);
        options.removeIf(option -> position.missed(table.codes.get(option.guess())));
        for (int at = 0; at < options.size(); at++) {
            GuessRanking.Option option = options.get(at);
            double done = at;
            IntConsumer onSettled =
                    settled -> onProgress.accept((done + settled / (double) codes.size()) / options.size());
            int penalty = option.canWin() ? 0 : 1;
            int limit = (bestRank - penalty + 1) / 2;
            int total = option.floor() < limit ? totalAfter(option, ranking, limit, budget, onSettled) : limit;
            if (total < limit) {
                best = option.guess();
                bestRank = 2 * total + penalty;
            }
        }
        return table.codes.get(best);
    }

    /**
     * Returns the total number of guesses over all the codes, if each game goes on with this guess and then in the best
     * way.
     */
    public int totalAfter(Code guess, Position position, List<Code> codes, Budget budget) {
        Symmetry symmetry = Symmetry.of(position).after(guess);
        int total = codes.size();
        for (List<Code> part : position.divide(guess, codes).values()) {
            if (!part.contains(guess)) {
                int[] set = part.stream().mapToInt(table::numberOf).toArray();
                total += total(
                        new GuessRanking(table, set, symmetry, table.feedbackCount - 1), Integer.MAX_VALUE / 2, budget);
            }
        }
        return total;
    }

    /**
     * Returns what {@link #total} does, for any codes of the board. A limit on the tries cannot make a total smaller,
     * so a search with such a limit can use this as a lower bound.
     */
    int totalOf(List<Code> codes, Symmetry symmetry, int limit, Budget budget) {
        int[] set = codes.stream().mapToInt(table::numberOf).toArray();
        return total(new GuessRanking(table, set, symmetry, table.feedbackCount - 1), limit, budget);
    }

    /**
     * Returns the least total for the codes if it is below the limit. Otherwise it returns a lower bound that is at
     * least the limit.
     */
    private int total(GuessRanking ranking, int limit, Budget budget) {
        Bound known = bound(ranking, budget);
        if (known.exact() || known.total() >= limit) {
            return known.total();
        }
        int best = limit;
        for (Iterator<GuessRanking.Option> options = ranking.options(limit);
                best > known.total() && options.hasNext(); ) {
            GuessRanking.Option option = options.next();
            if (option.floor() >= best) {
                break;
            }
            best = Math.min(best, totalAfter(option, ranking, best, budget, settled -> {}));
        }
        keep(ranking, new Bound(best, best < limit));
        budget.spend(ranking.takeSteps());
        return best;
    }

    /**
     * Returns what {@link #total} does, with the first guess given. It starts from the guess's floor and raises it in
     * two passes. The first replaces each part's floor with the cheap {@link #bound}, and the second searches each part
     * in full. Both stop as soon as the sum reaches the limit.
     */
    private int totalAfter(
            GuessRanking.Option option, GuessRanking ranking, int limit, Budget budget, IntConsumer onSettled) {
        budget.spend(1);
        List<int[]> sets = table.openParts(option.guess(), ranking.set);
        Symmetry symmetry = ranking.symmetry.after(table.codes.get(option.guess()));
        GuessRanking[] parts = new GuessRanking[sets.size()];
        int[] floors = new int[parts.length];
        int total = option.floor();
        for (int at = 0; at < parts.length && total < limit; at++) {
            parts[at] = new GuessRanking(table, sets.get(at), symmetry, ranking.floors().mostParts);
            int assumed = ranking.floors().of(sets.get(at).length);
            floors[at] = Math.max(assumed, bound(parts[at], budget).total());
            total += floors[at] - assumed;
        }
        int settled = 0;
        for (int at = 0; at < parts.length && total < limit; at++) {
            onSettled.accept(settled);
            settled += sets.get(at).length;
            total += total(parts[at], limit - total + floors[at], budget) - floors[at];
        }
        return total;
    }

    /** Returns what has been proved about the codes, or else the bound that looking one guess ahead gives. */
    private Bound bound(GuessRanking ranking, Budget budget) {
        Bound known = proved.get(IntBuffer.wrap(ranking.set));
        if (known == null) {
            int floor = ranking.leastFloor();
            budget.spend(ranking.takeSteps());
            // A floor this low comes from parts of one code and at most one part of two, and the floors of those are
            // exact.
            known = new Bound(floor, floor <= 2 * ranking.set.length);
            keep(ranking, known);
        }
        return known;
    }

    private void keep(GuessRanking ranking, Bound bound) {
        boolean added = proved.put(IntBuffer.wrap(ranking.set), bound) == null;
        if (added && bytesKept.addAndGet(BYTES_OF_AN_ENTRY + (long) Integer.BYTES * ranking.set.length) > mostBytes) {
            bytesKept.set(0);
            proved.clear();
        }
    }
}
