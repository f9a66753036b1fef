package mastermind.strategy;

import mastermind.rules.Code;
import mastermind.solver.count.Count;

/** One row in hindsight: what the guess could expect to learn, beside the best guess, and what it did learn. */
public record Grade(Count before, Count after, Split played, Suggestion best) {
    /** From 0 to 1. With one code left nothing can be learnt, and the whole skill is to play it. */
    public double skill(Code guess) {
        if (best.split().parts() == 1) {
            return guess.equals(best.guess()) ? 1 : 0;
        }
        return Math.min(1, played.bits() / best.split().bits());
    }

    /** In bits; meaningless if the row left no code. */
    public double actualGain() {
        return Math.max(0, before.bits() - after.bits());
    }

    public boolean isExact() {
        return before.exact() && after.exact() && played.exact();
    }
}
