package mastermind.window.board;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import mastermind.rules.Feedback;
import mastermind.rules.RowIndex;
import mastermind.window.parts.Face;
import mastermind.window.parts.Palette;
import mastermind.window.parts.Tone;
import mastermind.wording.Words;

/**
 * This record holds one played row. It has no feedback while it waits to be scored.
 *
 * @param meaning the feedback in words
 * @param tag what stands beside the row in the place of its meaning
 * @param note all that there is to say of the row, for a screen reader
 */
public record RowState(
        RowIndex row,
        List<Face> pegs,
        Optional<Feedback> feedback,
        List<String> meaning,
        Set<Mark> marks,
        Optional<Tag> tag,
        String note) {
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
        /** The secret may have been changed just before this row. */
        AFTER_A_CHANGE,
        WINNING
    }

    public String spokenText() {
        return Words.sentences(
                Words.text(
                        feedback.isPresent() ? "row.spoken" : "row.unscored",
                        row.value() + 1,
                        Palette.spoken(pegs),
                        Words.items(meaning)),
                note);
    }
}
