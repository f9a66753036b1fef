package mastermind.solver;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import mastermind.rules.Code;
import mastermind.solver.search.Budget;

/** A verdict says whether some code fits all the rows, which is whether the code-maker can have been honest. */
public sealed interface Verdict {
    record Consistent(Code smallest) implements Verdict {}

    record Contradictory() implements Verdict {}

    /** The budget ran out. This says nothing about whether the clues are honest. */
    record Undecided() implements Verdict {}

    /**
     * Runs a search for the smallest code and returns its verdict. The verdict is undecided if the budget stops the
     * search.
     */
    static Verdict of(Budget budget, Supplier<Optional<Code>> search) {
        return budget.attempt(() -> search.get().<Verdict>map(Consistent::new).orElseGet(Contradictory::new))
                .orElseGet(Undecided::new);
    }

    /** Stands in for a pattern switch, which Java 17 offers only as a preview. */
    default <T> T match(Function<Code, T> consistent, Supplier<T> contradictory, Supplier<T> undecided) {
        if (this instanceof Consistent found) {
            return consistent.apply(found.smallest());
        }
        return this instanceof Contradictory ? contradictory.get() : undecided.get();
    }
}
