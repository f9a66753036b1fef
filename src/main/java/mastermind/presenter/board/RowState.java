package mastermind.presenter.board;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import mastermind.presenter.state.Face;
import mastermind.presenter.state.Palette;
import mastermind.presenter.state.Tone;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.RowIndex;
import mastermind.wording.Words;

/**
 * One played row. It has no feedback while it waits to be scored.
 *
 * @param meaning the feedback in words
 * @param note all that there is to say of the row, of which the tag is the gist
 */
public record RowState(
        RowIndex row,
        List<Face> pegs,
        Optional<Feedback> feedback,
        List<String> meaning,
        Set<Mark> marks,
        Optional<Tag> tag,
        String note,
        List<Action> actions) {
    /** The brief text is for a narrow row. A tag that gives a chance has a bar of that length. */
    public record Tag(String text, String brief, Tone tone, OptionalDouble chance) {
        Tag(String text, Tone tone) {
            this(text, text, tone, OptionalDouble.empty());
        }
    }

    public enum Mark {
        SET_ASIDE,
        FLAGGED,
        MIS_SCORED,
        WINNING
    }

    public enum Action {
        CORRECT,
        NAME_AS_LIE,
        FLAG,
        UNFLAG,
        REUSE,
        WHY,
        RETRY,
        SET_ASIDE,
        RESTORE,
        DELETE
    }

    public static RowState plain(RowIndex row, Palette palette, Code guess, Optional<Feedback> feedback) {
        return new RowState(
                row,
                palette.of(guess),
                feedback,
                feedback.map(palette.words()::meaning).orElse(List.of()),
                Set.of(),
                Optional.empty(),
                "",
                List.of());
    }

    public String spokenText() {
        String scored = feedback.isPresent() ? String.join(", ", meaning) : Words.text("row.unscored");
        return Words.sentences(Words.text("row.spoken", row.value() + 1, Palette.spoken(pegs), scored), note);
    }
}
