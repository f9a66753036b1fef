package mastermind.window.setup;

import mastermind.game.Alphabets;
import mastermind.game.Game;
import mastermind.rules.FeedbackKind;
import mastermind.rules.RuleOption;
import mastermind.rules.Rules;

/** These are the boards on the menu. */
public enum Preset {
    EASY(new Rules(3, 5, false)),
    CLASSIC(Rules.CLASSIC),
    SUPER(new Rules(5, 8)),
    BULLS_AND_COWS(new Rules(4, 10, false)),
    NO_LEADING_ZERO(new Rules(4, 10, false).with(RuleOption.LEADING_ZERO, "no")),
    LAMPS(new Rules(4, 8, true, FeedbackKind.SLOTS)),
    LOCK(new Rules(3, 10, false)),
    CONTEST(new Rules(10, 100));

    private static final int DIGITS = 10;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Rules rules;

    Preset(Rules rules) {
        this.rules = rules;
    }

    /** Returns a game with no rows on this board. The boards of ten colours are played with digits. */
    public Game game() {
        return Game.start(
                rules, rules.colours() == DIGITS ? Alphabets.fromZero(DIGITS) : Alphabets.fromOne(rules.colours()));
    }
}
