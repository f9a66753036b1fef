package mastermind.session.hint;

import java.util.Optional;
import mastermind.rules.Fact;
import mastermind.solver.reason.Step;

/**
 * This record holds the hint that is shown now. It has a step for {@code WHERE} and {@code STEP}, and a fact for a
 * faulty note or for {@code STILL_OPEN}.
 */
public record Hint(Kind kind, Optional<Step> step, Optional<Fact> fact) {
    public enum Kind {
        NONE,
        WAITING,
        CONTRADICTION,
        /** The rows prove the opposite of a note. */
        WRONG_NOTE,
        /** A note rules out a code that fits. */
        UNPROVED_NOTE,
        WHERE,
        STEP,
        /** "Why?" was asked of something that the rows do not settle. */
        STILL_OPEN,
        /** The rows say more, but no short reason was found. */
        NO_REASON,
        END
    }

    static Hint of(Kind kind) {
        return new Hint(kind, Optional.empty(), Optional.empty());
    }

    static Hint of(Kind kind, Step step) {
        return new Hint(kind, Optional.of(step), Optional.empty());
    }

    static Hint of(Kind kind, Fact fact) {
        return new Hint(kind, Optional.empty(), Optional.of(fact));
    }
}
