package mastermind.solver;

import java.util.Optional;
import mastermind.rules.Clues;
import mastermind.rules.Code;
import mastermind.solver.search.Budget;
import mastermind.solver.search.Node;
import mastermind.solver.search.Search;

/** Finds the smallest code that fits the clues, or proves that none does. */
public final class Solver {
    private Solver() {}

    public static Verdict smallest(Clues clues, Budget budget) {
        return budget.attempt(() -> smallestCode(clues, budget)
                        .<Verdict>map(Verdict.Consistent::new)
                        .orElseGet(Verdict.Contradictory::new))
                .orElseGet(Verdict.Undecided::new);
    }

    /** As {@link #smallest}, for use within a larger {@link Budget#attempt}. */
    public static Optional<Code> smallestCode(Clues clues, Budget budget) {
        Node known = Node.root(clues);
        Search search = new Search(known, budget);
        search.narrow(known);
        return search.find(known).map(code -> lower(code, known, search));
    }

    /** Fixes the slots from the left, each to the lowest colour that still leaves a code. */
    private static Code lower(Code first, Node known, Search search) {
        Code best = first;
        for (int slot = 0; slot < best.pegs(); slot++) {
            for (Optional<Code> lower = Optional.of(best); lower.isPresent(); ) {
                best = lower.get();
                int bound = best.colourAt(slot);
                lower = search.findAmong(known, slot, colour -> colour < bound);
            }
            known.place(slot, best.colourAt(slot));
            search.narrow(known);
        }
        return best;
    }
}
