package mastermind.solver;

import java.util.function.Function;
import java.util.function.Supplier;
import mastermind.rules.Code;

/** What the rows prove about the code-maker. */
public sealed interface Verdict {
    record Consistent(Code smallest) implements Verdict {}

    record Contradictory() implements Verdict {}

    /** The budget ran out. This says nothing about whether the clues are honest. */
    record Undecided() implements Verdict {}

    /** Stands in for a pattern switch, which Java 17 offers only as a preview. */
    default <T> T match(Function<Code, T> consistent, Supplier<T> contradictory, Supplier<T> undecided) {
        if (this instanceof Consistent found) {
            return consistent.apply(found.smallest());
        }
        return this instanceof Contradictory ? contradictory.get() : undecided.get();
    }
}
