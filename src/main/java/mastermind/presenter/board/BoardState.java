package mastermind.presenter.board;

import java.util.List;
import java.util.OptionalInt;
import mastermind.presenter.state.Face;
import mastermind.presenter.state.Palette;
import mastermind.rules.FeedbackKind;

/** The rows that were played, how many the game allows, and the secret above them: hidden, shown, or holes where nobody has entered it. */
public record BoardState(
        Palette palette,
        FeedbackKind rule,
        List<RowState> rows,
        OptionalInt limit,
        List<Face> secret,
        String caption,
        boolean won) {
    public int pegs() {
        return secret.size();
    }
}
