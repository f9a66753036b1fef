package mastermind.presenter.panel;

import java.util.List;

/** The headline of the game, and what the player can do about it. */
public record VerdictState(Tone tone, String title, String detail, List<Command> commands) {
    public enum Tone {
        NEUTRAL,
        GOOD,
        BAD
    }

    public enum Command {
        NEW_GAME,
        HINT,
        SHOW_ALL,
        ACCUSE,
        PASS,
        GIVE_UP,
        REVEAL,
        ENTER_SECRET,
        SCORE_FOR_ME,
        SCORE_MYSELF,
        FORGET_SECRET
    }
}
