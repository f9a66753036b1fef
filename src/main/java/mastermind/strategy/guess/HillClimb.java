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

/** Starts from a few of the codes, and changes one peg at a time while that makes the feedback more informative. */
public final class HillClimb {
    /** Winning outright saves a guess, as does telling a pair apart, and that is worth two bits. */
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

    /** Where scoring is slow, one climb on a large board would take seconds, so it ends here. */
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
     * The guess is at least as good, over these codes, as the first {@value #STARTS_COMPARED} of them. Where rows may be wrong, each code
     * must occur as often as it is likely, and a likelier win is worth more.
     */
    public static Code best(Position position, List<Code> codes, Budget budget) {
        return best(new HillClimb(position, Columns.of(position, codes), budget), codes);
    }

    /** As above, where the codes are not all scored by the position's rule. */
    public static Code bestAgainst(Position position, List<Secret> secrets, Budget budget) {
        return best(
                new HillClimb(position, new ScoredColumns(position.rules(), secrets), budget),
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
        for (int at = 0; at < starts.size() && climb.scorings < climb.allowance; at++) {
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

    /** A guess that is met again is charged again, so that the climb ends where it would without the memory. */
    private long cost(Code guess) {
        scorings += columns.size + parts.length;
        return known.computeIfAbsent(guess, unseen -> {
            columns.split(guess, parts);
            return costOfParts();
        });
    }

    private long costOfParts() {
        int wins = parts[parts.length - 1];
        // A win ends the game, whichever of its scorings was the maker's.
        long settled = rules.scoring() == Scoring.UNKNOWN ? costs[wins] : 0;
        return Criterion.ENTROPY.cost(parts, costs)
                - settled
                - WIN_BONUS * (position.lies() > 0 ? wins : Math.min(1, wins));
    }
}
