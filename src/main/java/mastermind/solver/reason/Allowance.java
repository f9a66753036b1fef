package mastermind.solver.reason;

import mastermind.solver.search.Budget;

/** How much looking for reasons may cost, counted in work so that the same rows always get the same steps. Past it, facts come by search. */
final class Allowance {
    /** In units of {@link Situation#size}; about a second. */
    private static final long WORK = 2_000_000;

    private static final int COST_OF_A_STEP = 20;
    private static final int COST_OF_A_FACT = 2;

    private final Budget budget;
    private long left = WORK;

    Allowance(Budget budget) {
        this.budget = budget;
    }

    boolean isSpent() {
        return left < 0;
    }

    /** For trying every technique once. */
    void spend(Situation situation) {
        budget.check();
        left -= situation.size();
    }

    /** For a step that was drawn up, whether or not it is taken. */
    void spend(Step step) {
        left -= COST_OF_A_STEP
                + COST_OF_A_FACT * (long) (step.given().size() + step.gives().size());
    }
}
