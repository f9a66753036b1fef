package mastermind.solver.reason;

import mastermind.solver.search.Budget;

/**
 * How much looking for reasons may cost, counted in work so that the same rows always get the same steps. Past it,
 * facts come by search.
 */
final class Allowance {
    /** In units of {@link Situation#size}; about a second. */
    private static final long WORK_TO_FIND = 2_000_000;

    private static final long WORK_TO_SHORTEN = 400_000;

    /** So much work takes about as long as one step of a {@link Budget}. */
    private static final int WORK_PER_STEP = 2;

    private static final int COST_OF_A_STEP = 20;
    private static final int COST_OF_A_FACT = 2;

    private final Budget budget;
    private final long whole;
    private long left;

    private Allowance(long work, Budget budget) {
        this.budget = budget;
        whole = work;
        left = work;
    }

    static Allowance toFind(Budget budget) {
        return new Allowance(WORK_TO_FIND, budget);
    }

    static Allowance toShorten(Budget budget) {
        return new Allowance(WORK_TO_SHORTEN, budget);
    }

    /** Whether work can be spared for a better step, where some step is found. */
    boolean isAmple() {
        return left > whole / 2;
    }

    void check() {
        budget.check();
    }

    boolean isSpent() {
        return left < 0;
    }

    /** For trying every technique once. */
    void spend(Situation situation) {
        budget.spend((int) (situation.size() / WORK_PER_STEP));
        budget.check();
        left -= situation.size();
    }

    /** For a step that was drawn up, whether or not it is taken. */
    void spend(Step step) {
        left -= COST_OF_A_STEP
                + COST_OF_A_FACT * (long) (step.given().size() + step.gives().size());
    }
}
