package mastermind.presenter.setup;

import mastermind.game.Alphabets;
import mastermind.game.Mode;
import mastermind.game.PegSet;
import mastermind.game.PuzzleSetter;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;

/** The boards on the menu. */
public enum Preset {
    EASY(new Rules(3, 5, false)),
    CLASSIC(Rules.CLASSIC),
    SUPER(new Rules(5, 8)),
    BULLS_AND_COWS(new Rules(4, 10, false)),
    NO_LEADING_ZERO(new Rules(4, 10, false).withLeadingZero(false)),
    LAMPS(new Rules(4, 8, true, FeedbackKind.SLOTS)),
    LOCK(new Rules(3, 10, false)),
    CONTEST(new Rules(10, 100));

    @SuppressWarnings("ImmutableEnumChecker")
    final Rules rules;

    Preset(Rules rules) {
        this.rules = rules;
    }

    PegSet pegSet() {
        return this == BULLS_AND_COWS || this == NO_LEADING_ZERO || this == LOCK
                ? Alphabets.fromZero(rules.colours())
                : Alphabets.fromOne(rules.colours());
    }

    /** The tries and the scoring have ticks of their own in the menu. */
    boolean isTickedFor(Rules inForce) {
        return rules.equals(inForce.board().withScoring(Scoring.STANDARD));
    }

    boolean isOfferedIn(Mode mode) {
        return mode == Mode.PUZZLE ? PuzzleSetter.suits(rules) : this != LOCK;
    }
}
