package mastermind.solver.explain;

import java.util.List;
import mastermind.rules.Feedback;
import mastermind.rules.RuleFix;

/**
 * Why no code fits, as far as it has been worked out. Rows count from 0.
 *
 * @param firstImpossibleRow the row with which the rows so far lost their last code
 * @param conflict rows that have no code together, and have one when any is left out
 * @param suspects rows whose removal alone leaves a code
 * @param ruleFixes readings of the rules under which every row fits
 * @param complete false while the repairs and the rule fixes are still missing
 */
public record Explanation(
        int firstImpossibleRow,
        List<Integer> conflict,

        List<Suspect> suspects,
        List<RuleFix> ruleFixes,
        boolean complete) {
    /** A row that may be the wrong one, with every feedback that would repair it, the smallest slips first. */
    public record Suspect(int row, List<Feedback> repairs) {}

    /** The longest conflict that a person can be expected to check. */
    private static final int CHECKABLE_ROWS = 5;

    public boolean isCheckable() {
        return conflict.size() <= CHECKABLE_ROWS;
    }
}
