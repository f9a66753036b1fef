package mastermind.solver.reason;

import mastermind.solver.search.Budget;

/**
 * An allowance limits the work that is spent on looking for reasons. It counts work and not time, so that the same rows
 * always get the same steps. Once it is spent, rows are no longer compared and nothing is supposed, so facts that need
 * more come from the search.
 */
final class Allowance {
    /** This limit is in the units of {@link Situation#size}, and takes about a second to spend. */
    private static final long WORK_TO_FIND = 2_000_000;

    private static final long WORK_TO_SHORTEN = 400_000;

    /** This much work takes about as long as one step of a {@link Budget}. */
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

    /**
     * Returns whether more than half of the allowance is left, so that work can be spared to improve on a step that was
     * already found.
     */
    boolean isAmple() {
        return left > whole / 2;
    }

    void check() {
        budget.check();
    }

    boolean isSpent() {
        return left < 0;
    }

    /** Charges the cost of trying the techniques once on the situation, both to this allowance and to the budget. */
    void spend(Situation situation) {
        budget.spend((int) (situation.size() / WORK_PER_STEP));
        budget.check();
        left -= situation.size();
    }

    /** Charges the cost of building a step, whether or not the step is taken. */
    void spend(Step step) {
        left -= COST_OF_A_STEP
                + COST_OF_A_FACT * (long) (step.given().size() + step.gives().size());
    }
}
