package mastermind.solver.lies;

import java.util.stream.IntStream;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Score;

/** How a row came to be scored wrongly. */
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
    OTHER;

    /** The plainest account of a row that is wrong for this secret. */
    public static Slip of(Clue clue, Code secret) {
        Score truth = secret.score(clue.guess());
        Feedback said = clue.feedback();
        if (countsRepeatTwice(clue, secret)) {
            return REPEAT_COUNTED_TWICE;
        }
        if (said.distanceTo(truth) > 1) {
            return isSwapped(said, truth) ? SWAPPED : OTHER;
        }
        Score due = said.correctedTo(truth).counts();
        int blacks = said.counts().black() - due.black();
        int whites = said.counts().white() - due.white();
        if (said.kind() == FeedbackKind.TOTAL) {
            return blacks < 0 ? KEY_LEFT_OUT : KEY_TOO_MANY;
        }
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

    /** Whether the feedback is what comes of letting one peg match several: of the guess, or of the secret. */
    static boolean countsRepeatTwice(Clue clue, Code secret) {
        int black = secret.score(clue.guess()).black();
        return IntStream.of(matched(clue.guess(), secret), matched(secret, clue.guess()))
                .anyMatch(total -> clue.feedback().admits(new Score(black, total - black)));
    }

    private static int matched(Code code, Code other) {
        return (int) code.colours().filter(colour -> other.count(colour) > 0).count();
    }
}
