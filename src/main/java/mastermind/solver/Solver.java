package mastermind.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.solver.search.Budget;
import mastermind.solver.search.Node;
import mastermind.solver.search.Search;

/**
 * This class finds the smallest codes that fit the clues, or proves that none does. Codes are ordered by their colours,
 * slot by slot from the left.
 */
public final class Solver {
    private Solver() {}

    public static Optional<Code> smallest(Position position, Budget budget) {
        Node known = Node.root(position);
        Search search = new Search(known, budget);
        search.narrow(known);
        return search.find(known).map(code -> smallestFrom(code, known, search));
    }

    /**
     * Returns the smallest code of the node, given any one of its codes. It fixes the slots from the left, each to the
     * lowest colour that still leaves a code.
     */
    private static Code smallestFrom(Code first, Node known, Search search) {
        Code best = first;
        for (int slot = 0; slot < best.pegs(); slot++) {
            best = lowestInSlot(best, slot, known, search);
            known.place(slot, best.colourAt(slot));
            search.narrow(known);
        }
        return best;
    }

    /** Returns the smallest codes that fit, in ascending order, up to the limit. */
    public static List<Code> first(Position position, int limit, Budget budget) {
        Node root = Node.root(position);
        List<Code> codes = new ArrayList<>();
        collect(root, 0, new Search(root, budget), codes, limit);
        return codes;
    }

    /**
     * Adds the node's codes to the list in ascending order, until the list reaches the limit. The slots before
     * {@code slot} must be fixed already.
     */
    private static void collect(Node known, int slot, Search search, List<Code> codes, int limit) {
        while (codes.size() < limit) {
            search.narrow(known);
            Optional<Code> next = search.find(known).map(code -> lowestInSlot(code, slot, known, search));
            if (next.isEmpty()) {
                return;
            }
            int colour = next.get().colourAt(slot);
            if (slot == next.get().pegs() - 1) {
                codes.add(next.get());
            } else {
                Node fixed = known.copy();
                fixed.place(slot, colour);
                collect(fixed, slot + 1, search, codes, limit);
            }
            known.ban(slot, colour);
        }
    }

    /**
     * Returns a code of the node that has the lowest possible colour in the slot. It starts from {@code first}, and
     * asks for a lower colour until there is none.
     */
    private static Code lowestInSlot(Code first, int slot, Node known, Search search) {
        Code best = first;
        for (Optional<Code> lower = Optional.of(best); lower.isPresent(); ) {
            best = lower.get();
            int bound = best.colourAt(slot);
            lower = search.findAmong(known, slot, colour -> colour < bound);
        }
        return best;
    }
}
