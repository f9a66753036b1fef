package mastermind.presenter.board;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import mastermind.presenter.state.Face;
import mastermind.presenter.state.Palette;
import mastermind.rules.RowIndex;
import mastermind.rules.Score;
import mastermind.wording.Names;
import mastermind.wording.Words;

/** One line of the board. A row that has no feedback is unscored or not yet played; the cursor is -1 unless it is being corrected. */
public record RowState(
        RowIndex row,
        List<Face> pegs,
        Optional<Score> feedback,
        String count,
        Set<Mark> marks,
        String note,
        Optional<Review> review,
        List<Action> actions,
        int cursor) {
    /** A row in hindsight. The skill runs from 0 to 1. */
    public record Review(double skill, String headline, String detail) {}

    public enum Mark {
        VACANT,
        EDITING,
        SET_ASIDE,
        CONFLICT,
        FIRST_IMPOSSIBLE,
        MIS_SCORED,
        WINNING
    }

    public enum Action {
        CORRECT,
        REUSE,
        WHY,
        RETRY,
        SET_ASIDE,
        RESTORE,
        DELETE
    }

    public static RowState plain(RowIndex row, List<Face> pegs, Optional<Score> feedback, Set<Mark> marks) {
        return new RowState(row, pegs, feedback, "", marks, "", Optional.empty(), List.of(), -1);
    }

    public String spokenText() {
        if (marks.contains(Mark.VACANT)) {
            return Words.text("row.spokenVacant", row.value() + 1);
        }
        String scored = feedback.map(Names::score).orElse(Words.text("row.unscored"));
        return Words.sentences(
                Words.text("row.spoken", row.value() + 1, Palette.spoken(pegs), scored),
                count.isEmpty() ? "" : Words.text("row.spokenCount", count),
                note,
                review.map(shown -> shown.headline() + ". " + shown.detail()).orElse(""));
    }
}
