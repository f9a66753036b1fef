package mastermind.strategy.guess;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.rules.Secret;
import mastermind.solver.search.Budget;

/**
 * This class finds a good guess where there are too many to try them all. It starts from a few of the codes. It changes
 * one peg, or swaps two, for as long as that makes the feedback more informative. In hard mode it keeps the best of
 * those codes as it is.
 */
public final class HillClimb {
    /**
     * A guess that can win has its cost lowered by this. Winning outright saves one guess, as does telling a pair of
     * codes apart, and telling a pair apart is worth two bits.
     */
    private static final long WIN_BONUS = 2 * Criterion.BIT;

    private static final int STARTS_COMPARED = 200;
    private static final int MOST_CLIMBS = 40;
    private static final long SCORINGS = 60_000_000;

    private final Position position;
    private final Rules rules;
    private final Budget budget;
    private final Columns columns;
    private final long[] costs;
    private final int[] parts;

    private final Map<Code, Long> known = new HashMap<>();
    private final long allowance;

    /**
     * A climb stops after this many scorings. Where scoring is slow, one climb on a large board would otherwise take
     * seconds.
     */
    private final long ceiling;

    private long scorings;

    private HillClimb(Position position, Columns columns, Budget budget) {
        this.position = position;
        rules = position.rules();
        this.budget = budget;
        this.columns = columns;
        costs = Criterion.ENTROPY.costs(columns.size);
        parts = columns.newParts();
        boolean slow = columns instanceof ScoredColumns;
        allowance = SCORINGS / (slow ? ScoredColumns.SLOWNESS : 1);
        ceiling = slow ? 2 * allowance : Long.MAX_VALUE;
    }

    /**
     * Returns a guess that is at least as good, over these codes, as each of the first {@value #STARTS_COMPARED} of
     * them. Where rows may be wrong, each code must occur in proportion to its chance, and a guess that is more likely
     * to win is worth more.
     */
    public static Code best(Position position, List<Code> codes, Budget budget) {
        return best(new HillClimb(position, Columns.of(position, codes), budget), codes);
    }

    /** Returns a guess as {@link #best(Position, List, Budget)} does, for secrets that each have their own scoring. */
    public static Code bestAgainst(Position position, List<Secret> secrets, Budget budget) {
        return best(
                new HillClimb(position, Columns.ofSecrets(position.rules(), secrets), budget),
                secrets.stream().map(Secret::code).toList());
    }

    private static Code best(HillClimb climb, List<Code> codes) {
        Map<Code, Long> costs = new LinkedHashMap<>();
        codes.stream().limit(STARTS_COMPARED).forEach(code -> costs.put(code, climb.cost(code)));
        List<Code> starts = costs.entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .limit(MOST_CLIMBS)
                .map(Map.Entry::getKey)
                .toList();
        Code best = starts.get(0);
        for (int at = 0; !climb.rules.isHard() && at < starts.size() && climb.scorings < climb.allowance; at++) {
            Code top = climb.from(starts.get(at));
            best = climb.cost(top) < climb.cost(best) && !climb.position.missed(top) ? top : best;
        }
        return best;
    }

    private Code from(Code start) {
        Code guess = start;
        for (Code before = Code.of(); !guess.equals(before); ) {
            before = guess;
            for (int slot = 0; slot < rules.pegs() && scorings < ceiling; slot++) {
                guess = bestSwap(guess.with(slot, bestColour(guess, slot)), slot);
            }
        }
        return guess;
    }

    private int bestColour(Code guess, int slot) {
        budget.check();
        short[] feedbacks = columns.sumsWithout(guess, slot);
        int[] changed = guess.toArray();
        int held = guess.colourAt(slot);
        int best = held;
        long least = cost(guess);
        for (int colour = slot == 0 && !rules.leadingZero() ? 1 : 0; colour < rules.colours(); colour++) {
            int copies = guess.count(colour);
            if (colour != held && (rules.guessRepeats() || copies == 0)) {
                changed[slot] = colour;
                columns.split(feedbacks, changed, slot, copies, columns.size, parts);
                scorings += columns.size + parts.length;
                long cost = costOfParts();
                if (cost < least) {
                    least = cost;
                    best = colour;
                }
            }
        }
        return best;
    }

    private Code bestSwap(Code guess, int slot) {
        Code best = guess;
        long least = cost(guess);
        for (int other = slot + 1; other < rules.pegs(); other++) {
            Code swapped = guess.swapped(slot, other);
            long cost = rules.leadingZero() || swapped.colourAt(0) > 0 ? cost(swapped) : least;
            if (cost < least) {
                least = cost;
                best = swapped;
            }
        }
        return best;
    }

    /**
     * Returns the cost of a guess, which is lower for a better guess. A cached cost is charged to the scorings too, so
     * that the cache does not change where the climb ends.
     */
    private long cost(Code guess) {
        scorings += columns.size + parts.length;
        return known.computeIfAbsent(guess, unseen -> {
            columns.split(guess, parts);
            return costOfParts();
        });
    }

    private long costOfParts() {
        int wins = parts[parts.length - 1];
        // A win ends the game whichever scoring the maker used, so the winning part costs nothing.
        long settled = rules.scoring() == Scoring.UNKNOWN ? costs[wins] : 0;
        return Criterion.ENTROPY.cost(parts, costs)
                - settled
                - WIN_BONUS * (position.lies() > 0 ? wins : Math.min(1, wins));
    }
}
