package mastermind.solver.lies;

import java.util.stream.Stream;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Rules;
import mastermind.rules.Score;
import mastermind.rules.Scoring;

/** A slip is a way in which a row came to be scored wrongly. */
public enum Slip {
    BLACK_LEFT_OUT,
    WHITE_LEFT_OUT,
    KEY_LEFT_OUT,
    BLACK_TOO_MANY,
    WHITE_TOO_MANY,
    KEY_TOO_MANY,
    /** A black was given where a white was due. */
    BLACK_FOR_WHITE,
    WHITE_FOR_BLACK,
    /** The two counts changed places. */
    SWAPPED,
    REPEAT_COUNTED_TWICE,
    /** The guess was the secret, and no win was called. */
    WIN_NOT_CALLED,
    OTHER;

    /** Returns the simplest slip that explains a row which is wrong for this secret. The scoring must be known. */
    public static Slip of(Rules rules, Clue clue, Code secret) {
        Score truth = rules.score(secret, clue.guess());
        Feedback said = clue.feedback();
        if (clue.guess().equals(secret)) {
            return WIN_NOT_CALLED;
        }
        if (countsRepeatTwice(rules, clue, secret)) {
            return REPEAT_COUNTED_TWICE;
        }
        if (said.distanceTo(truth) > 1) {
            return isSwapped(said, truth) ? SWAPPED : OTHER;
        }
        Feedback due = said.kind().of(truth);
        if (said.kind() == FeedbackKind.TOTAL) {
            return said.total() < due.total() ? KEY_LEFT_OUT : KEY_TOO_MANY;
        }
        int blacks = said.black() - due.black();
        int whites = said.white() - due.white();
        if (blacks == 0) {
            return whites < 0 ? WHITE_LEFT_OUT : WHITE_TOO_MANY;
        }
        if (whites == 0) {
            return blacks < 0 ? BLACK_LEFT_OUT : BLACK_TOO_MANY;
        }
        return blacks < 0 ? WHITE_FOR_BLACK : BLACK_FOR_WHITE;
    }

    static boolean isSwapped(Feedback said, Score truth) {
        return said.isWhole() && said.admits(new Score(truth.white(), truth.black()));
    }

    /**
     * Returns whether the feedback is what a scorer would give who lets one peg, of the guess or of the secret, match
     * several pegs. It is always false unless the rules have the standard scoring.
     */
    static boolean countsRepeatTwice(Rules rules, Clue clue, Code secret) {
        return rules.scoring() == Scoring.STANDARD
                && Stream.of(Scoring.ANYWHERE, Scoring.MIRROR)
                        .anyMatch(scoring ->
                                clue.feedback().admits(scoring.applyTo(rules).score(secret, clue.guess())));
    }
}
