package mastermind.strategy.guess;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import mastermind.rules.Board;
import mastermind.rules.Clues;
import mastermind.rules.Code;
import mastermind.solver.search.Budget;

/** Starts from a few of the codes, and changes one peg at a time while that makes the reply more informative. */
public final class HillClimb {
    /** Winning outright saves a guess, as does telling a pair apart, and that is worth two bits. */
    private static final long WIN_BONUS = 2 * Criterion.BIT;

    private static final int STARTS_COMPARED = 200;
    private static final int MOST_CLIMBS = 40;
    private static final long SCORINGS = 60_000_000;

    private final Board board;
    private final Budget budget;
    private final Columns columns;
    private final Splitter splitter;
    private final ToLongFunction<int[]> entropy;
    private final short[] replies;
    private final int[] parts;
    private final int[] copies;
    private long scorings;

    private HillClimb(Board board, List<Code> codes, Budget budget) {
        this.board = board;
        this.budget = budget;
        columns = new Columns(board, codes);
        splitter = new Splitter(board, columns, (guess, sizes) -> false, budget);
        entropy = Criterion.ENTROPY.costFor(codes.size());
        replies = new short[codes.size()];
        parts = columns.newParts();
        copies = new int[board.colours()];
    }

    /** The guess is at least as good, over these codes, as the first {@value #STARTS_COMPARED} of them. */
    public static Code best(Clues clues, List<Code> codes, Budget budget) {
        HillClimb climb = new HillClimb(clues.board(), codes, budget);
        Map<Code, Long> costs = new LinkedHashMap<>();
        codes.stream().limit(STARTS_COMPARED).forEach(code -> costs.put(code, climb.cost(code)));
        List<Code> starts = costs.entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .limit(MOST_CLIMBS)
                .map(Map.Entry::getKey)
                .toList();
        Code best = starts.get(0);
        for (int at = 0; at < starts.size() && climb.scorings < SCORINGS; at++) {
            Code top = climb.from(starts.get(at));
            best = climb.cost(top) < climb.cost(best) ? top : best;
        }
        return best;
    }

    private Code from(Code start) {
        Code guess = start;
        for (Code before = Code.of(); !guess.equals(before); ) {
            before = guess;
            for (int slot = 0; slot < board.pegs(); slot++) {
                guess = bestSwap(guess.with(slot, bestColour(guess, slot)), slot);
            }
        }
        return guess;
    }

    private int bestColour(Code guess, int slot) {
        budget.check();
        Arrays.fill(replies, (short) 0);
        Arrays.fill(copies, 0);
        for (int other = 0; other < board.pegs(); other++) {
            if (other != slot) {
                int colour = guess.colourAt(other);
                columns.add(replies, other, colour, copies[colour]++, replies);
            }
        }
        int best = guess.colourAt(slot);
        long least = costWith(slot, best);
        for (int colour = 0; colour < board.colours(); colour++) {
            long cost = board.repeats() || copies[colour] == 0 ? costWith(slot, colour) : Long.MAX_VALUE;
            if (cost < least) {
                least = cost;
                best = colour;
            }
        }
        return best;
    }

    private Code bestSwap(Code guess, int slot) {
        Code best = guess;
        long least = cost(guess);
        for (int other = slot + 1; other < board.pegs(); other++) {
            Code swapped = guess.swapped(slot, other);
            long cost = cost(swapped);
            if (cost < least) {
                least = cost;
                best = swapped;
            }
        }
        return best;
    }

    private long costWith(int slot, int colour) {
        columns.split(replies, slot, colour, copies[colour], parts);
        return cost(parts);
    }

    private long cost(Code guess) {
        return cost(splitter.split(guess));
    }

    private long cost(int[] sizes) {
        scorings += columns.size + sizes.length;
        return entropy.applyAsLong(sizes) - (Splitter.canWin(sizes) ? WIN_BONUS : 0);
    }
}
