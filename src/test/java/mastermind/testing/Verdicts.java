package mastermind.testing;

import mastermind.rules.Position;
import mastermind.solver.Verdict;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.explain.Explainer;
import mastermind.solver.explain.Explanation;
import mastermind.solver.search.Budget;

/** The solver's verdict, as the window asks for it. */
public final class Verdicts {
    private Verdicts() {}

    public static Verdict of(Position position, Budget budget) {
        return Verdict.of(budget, () -> Candidates.of(position, budget).smallest());
    }

    public static Explanation explanation(Position position, Budget budget) {
        return Explainer.completed(Explainer.outline(position, budget), position, budget);
    }
}
