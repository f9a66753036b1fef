package mastermind.presenter.board;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import mastermind.presenter.state.Choice;
import mastermind.presenter.state.Face;
import mastermind.presenter.state.Sentence;
import mastermind.rules.Feedback;
import mastermind.rules.RowIndex;
import mastermind.rules.RuleFix;

/**
 * The entry row.
 *
 * @param action what its button says
 * @param held the slots whose pegs are carried into the next row
 * @param loneWhites whites that were entered beside unknown blacks, which the feedback cannot hold
 * @param keyChoices the feedback as it would be if more or less of it were known; none where the computer scores
 * @param dimmed the colours that are known to be out
 * @param spokenText it opens with what came of the last row, since a screen reader speaks only of what has the focus
 */
public record EntryState(
        Place place,
        RowIndex row,
        boolean takesPegs,
        boolean takesFeedback,
        String action,
        List<Face> pegs,
        Set<Integer> held,
        Feedback feedback,
        int loneWhites,
        List<Choice<Feedback>> keyChoices,
        int cursor,
        boolean cancellable,
        boolean lastRow,
        boolean finished,
        Set<Integer> dimmed,
        String note,
        Optional<Warning> warning,
        String spokenText) {
    /** Where on the board it stands. */
    public enum Place {
        NOWHERE,
        ROW,
        SHIELD
    }

    /**
     * Why the row was not accepted, whether it can be entered anyway, and the changes of rules that would let it in. A
     * full total {@code asksIfWon}.
     */
    public record Warning(Sentence reason, boolean canOverride, List<Choice<RuleFix>> fixes, boolean asksIfWon) {}
}
