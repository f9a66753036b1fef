package mastermind.solver.explain;

import java.util.List;
import mastermind.rules.Feedback;
import mastermind.rules.RuleFix;

/**
 * This record says why no code fits, as far as that has been worked out. Rows count from 0.
 *
 * @param firstImpossibleRow the first row after which no code fits the rows so far
 * @param conflict rows that no code fits together, but that some code fits when any one is left out
 * @param suspects the rows that are not checked, and whose removal alone leaves a code
 * @param ruleFixes the changes of the rules under which every row fits
 * @param complete whether the repairs and the rule fixes have been worked out
 */
public record Explanation(
        int firstImpossibleRow,
        List<Integer> conflict,

        List<Suspect> suspects,
        List<RuleFix> ruleFixes,
        boolean complete) {
    /**
     * A suspect is a row that may be the wrong one. Its repairs are feedbacks that would leave a code, with those
     * nearest to the given feedback first. Where each peg of a long row has its own mark, only some of them are listed.
     */
    public record Suspect(int row, List<Feedback> repairs) {}

    /** A person can be expected to check a conflict of at most this many rows. */
    private static final int CHECKABLE_ROWS = 5;

    public boolean isCheckable() {
        return conflict.size() <= CHECKABLE_ROWS;
    }
}
