package mastermind.strategy;

import mastermind.solver.search.Budget;
import mastermind.rules.Clue;
import mastermind.rules.Clues;
import mastermind.rules.Code;
import mastermind.solver.count.Count;
import java.util.function.Function;
import java.util.Optional;
import mastermind.solver.count.Sample;

/**
 * One row in hindsight. Skill sets what the guess could expect to learn against the best guess; luck sets what it did
 * learn against what it could expect.
 */
public record Grade(Count before, Count after, Split played, Suggestion best) {
    /** Empty if no code fitted even before the row. */
    public static Optional<Grade> of(Clues earlier, Clue row, Function<Clues, Count> counter, Adviser adviser, Budget budget) {
        Sample sample = Adviser.sampleFor(earlier, Strategy.BEST, budget);
        if (sample.codes().isEmpty()) {
            return Optional.empty();
        }
        Suggestion best = adviser.suggest(earlier, sample, Strategy.BEST, budget);
        return Optional.of(new Grade(counter.apply(earlier), counter.apply(earlier.with(row)), Split.of(row.guess(), sample), best));
    }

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

    public double luck() {
        return actualGain() - played.bits();
    }

    public boolean isExact() {
        return before.exact() && after.exact() && played.exact();
    }
}
