package mastermind.presenter.board;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import mastermind.presenter.state.Choice;
import mastermind.presenter.state.Face;
import mastermind.presenter.state.Palette;
import mastermind.rules.RuleFix;
import mastermind.rules.Score;
import mastermind.wording.Names;
import mastermind.wording.Words;

/**
 * The entry row and the palette.
 *
 * @param news what came of the last Submit, for a screen reader, which speaks only of the row that has the focus
 */
public record EntryState(
        boolean takesPegs,
        boolean takesFeedback,
        String title,
        List<Face> pegs,
        Score feedback,
        int cursor,
        boolean cancellable,
        boolean finished,
        boolean offersPalette,
        List<Face> palette,
        Set<Integer> dimmed,
        String note,
        Optional<Hold> hold,
        String news) {
    /** Why the row was not accepted, whether it can be entered anyway, and the changes of rules that would let it in. */
    public record Hold(String reason, boolean canOverride, List<Choice<RuleFix>> fixes) {}

    public String spokenText() {
        String row = Words.text("entry.spoken", title, Palette.spoken(pegs));
        String where = cursor < pegs.size()
                ? Words.text("entry.atSlot", cursor + 1)
                : Words.text(cursor == pegs.size() ? "entry.atBlack" : "entry.atWhite");
        String scored = takesFeedback ? Names.score(feedback) + "." : "";
        return Words.sentences(hold.map(Hold::reason).orElse(""), news, row, scored, note, where);
    }
}
