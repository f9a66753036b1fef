package mastermind.strategy.guess;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import mastermind.rules.Board;
import mastermind.rules.Clues;
import mastermind.rules.Code;
import mastermind.solver.search.Budget;
import mastermind.solver.search.Enumeration;

/**
 * Finds the guess with the fewest guesses in total over all the codes, by branch and bound. It keeps what it has
 * proved about each set of codes, so one instance serves a board, from any number of threads.
 */
public final class OptimalSearch {
    /** Past this many sets, what was proved is forgotten, to bound the memory. */
    private static final int MOST_SETS_KEPT = 400_000;

    /** The total for a set of codes is at least this, and exactly this if {@code exact}. */
    private record Bound(int total, boolean exact) {}

    private final Board board;
    private final Map<Code, Integer> numbers = new HashMap<>();
    private final Map<BitSet, Bound> proved = new ConcurrentHashMap<>();

    public OptimalSearch(Board board) {
        this.board = board;
        Enumeration.list(Clues.none(board), Integer.MAX_VALUE, Budget.unlimited())
                .orElseThrow()
                .forEach(code -> numbers.put(code, numbers.size()));
    }

    /** Of the optimal guesses, one that can be the secret if there is one. */
    public Code best(Clues clues, List<Code> codes, Budget budget) {
        Symmetry symmetry = Symmetry.of(clues);
        Outlook outlook = new Outlook(board, codes, symmetry, budget);
        Code best = codes.get(0);
        // Totals are doubled here, and a guess that cannot win pays one more.
        int bestRank = Integer.MAX_VALUE - 1;
        for (Outlook.Option option : outlook.options(Integer.MAX_VALUE)) {
            int penalty = option.canWin() ? 0 : 1;
            int limit = (bestRank - penalty + 1) / 2;
            int total = option.floor() < limit ? totalAfter(option, outlook, limit, budget) : limit;
            if (total < limit) {
                best = option.guess();
                bestRank = 2 * total + penalty;
            }
        }
        return best;
    }

    /** The least total for the codes if it is below the limit, or else a lower bound that reaches the limit. */
    private int total(List<Code> codes, Symmetry symmetry, int limit, Budget budget) {
        Bound known = bound(codes, symmetry, budget);
        if (known.exact() || known.total() >= limit) {
            return known.total();
        }
        Outlook outlook = new Outlook(board, codes, symmetry, budget);
        int best = limit;
        for (Outlook.Option option : outlook.options(limit)) {
            if (option.floor() >= best || best == known.total()) {
                break;
            }
            best = Math.min(best, totalAfter(option, outlook, best, budget));
        }
        keep(keyOf(codes), new Bound(best, best < limit));
        return best;
    }

    /** As {@link #total}, with the first guess given. Each part's bound is raised in turn, the cheap ways first. */
    private int totalAfter(Outlook.Option option, Outlook outlook, int limit, Budget budget) {
        List<List<Code>> parts = outlook.openParts(option.guess());
        Symmetry symmetry = outlook.symmetry.after(option.guess());
        int[] floors =
                parts.stream().mapToInt(part -> outlook.floor(part.size())).toArray();
        int total = option.floor();
        for (int at = 0; at < floors.length && total < limit; at++) {
            int raised =
                    Math.max(floors[at], bound(parts.get(at), symmetry, budget).total());
            total += raised - floors[at];
            floors[at] = raised;
        }
        for (int at = 0; at < floors.length && total < limit; at++) {
            total += total(parts.get(at), symmetry, limit - total + floors[at], budget) - floors[at];
        }
        return total;
    }

    /** What is proved about the codes, or else what one step ahead shows. */
    private Bound bound(List<Code> codes, Symmetry symmetry, Budget budget) {
        BitSet key = keyOf(codes);
        Bound known = proved.get(key);
        if (known == null) {
            int floor = new Outlook(board, codes, symmetry, budget).leastFloor();
            // A floor this low comes from parts of one code, or one part of two, and those floors are exact.
            known = new Bound(floor, floor <= 2 * codes.size());
            keep(key, known);
        }
        return known;
    }

    private BitSet keyOf(List<Code> codes) {
        BitSet key = new BitSet();
        for (Code code : codes) {
            key.set(Objects.requireNonNull(numbers.get(code)));
        }
        return key;
    }

    private void keep(BitSet key, Bound bound) {
        if (proved.size() > MOST_SETS_KEPT) {
            proved.clear();
        }
        proved.put(key, bound);
    }
}
