package mastermind.presenter.panel;

import java.util.List;
import java.util.Optional;
import mastermind.presenter.state.Face;
import mastermind.presenter.state.Sentence;
import mastermind.presenter.state.Spotlight;
import mastermind.rules.Code;
import mastermind.session.HintLevel;

/**
 * The hints that the player may see. A text is empty, and a part absent, where it is hidden or not yet known.
 *
 * @param given how many hints the player has asked for here, of {@link #HINTS}
 * @param page which of them is in view, from 1; 0 if none is
 */
public record HintState(
        Shown shown,
        int given,
        int page,
        String count,
        Sentence deduction,
        Optional<Offer> smallest,
        Optional<Offer> best,
        boolean usable,
        Spotlight spotlight) {
    public static final int HINTS = HintLevel.BEST.hints();

    public enum Shown {
        NOTHING,
        ONE_HINT,

        /** Only the best guess, since the headline has the rest. */
        BEST_GUESS
    }

    /** A code to try. While it is being worked out there is no code, and the pegs are holes. */
    public record Offer(Optional<Code> code, List<Face> pegs, String why, String method) {
        /** To leave room for a better one. */
        public Offer withoutReasons() {
            return new Offer(code, pegs, "", "");
        }
    }
}
