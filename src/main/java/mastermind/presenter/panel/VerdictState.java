package mastermind.presenter.panel;

import java.util.List;
import mastermind.presenter.state.Sentence;
import mastermind.presenter.state.Tone;
import mastermind.wording.Words;

/**
 * The headline of the game, and what the player can do about it.
 *
 * @param commands those that can be given now
 * @param buttons those that stand under the headline, each in its place even while it cannot be given
 * @param again what starting the next game is called
 */
public record VerdictState(
        Tone tone, String title, Sentence detail, List<Command> commands, List<Command> buttons, String again) {
    public enum Command {
        NEW_GAME,
        STATISTICS,
        COPY_RESULT,
        SHARE_PUZZLE,
        WALK_THROUGH,
        HINT,
        RATE,
        SHOW_SOLVER,
        HIDE_SOLVER,

        SHOW_PROOF,
        HIDE_PROOF,
        SHOW_LIE,
        ACCUSE,
        PASS,
        GIVE_UP,
        REVEAL,
        ENTER_SECRET,
        SCORE_FOR_ME,
        SCORE_MYSELF,
        FORGET_SECRET
    }

    public String spokenText() {
        return Words.sentences(title + ".", detail.spoken());
    }

    public String label(Command command) {
        return command == Command.NEW_GAME ? again : Words.of("command", command);
    }
}
