package mastermind.session;

import mastermind.game.Game;
import mastermind.game.SavedGame;
import mastermind.session.analysis.Findings;
import mastermind.session.hint.HelpRequest;

/**
 * This record holds the session at one moment.
 *
 * @param serial tells this game from the others in the history; moves keep it, and a new or opened game changes it
 * @param helpAsked whether the player has asked for any help in this position
 * @param lies how many wrong rows the hints allow for before any has shown
 */
public record SessionState(
        SavedGame saved,
        long serial,
        Entry entry,
        HelpRequest help,
        boolean helpAsked,
        int lies,
        boolean canUndo,
        boolean canRedo) {
    public Game game() {
        return saved.game();
    }

    /** Returns whether nothing is to be given away, since a person holds the secret or the game is over. */
    public boolean hidesNothing() {
        return game().maker().isPerson() || (game().isOver() && !game().asksForTheLie());
    }

    /**
     * Returns whether the player may see all that the solver knows. Asking for the best guess is not enough if that
     * would show the secret.
     */
    public boolean showsSolver(Findings findings) {
        return hidesNothing()
                || help.kind() == HelpRequest.Kind.CODE
                || (help.kind() == HelpRequest.Kind.GUESS
                        && findings.suggestion()
                                .filter(found -> !found.split().isOneCode())
                                .isPresent());
    }

    /** Returns whether the player has had any help in this position, or needs none. */
    public boolean showsHelp() {
        return hidesNothing() || helpAsked;
    }

    /** Returns whether to say that no code fits. That takes proof, and a player who may see hints. */
    public boolean showsCheating(Findings findings) {
        return findings.provesCheating() && showsHelp();
    }

    /** Returns whether the hints allow for wrong rows. */
    public boolean allowsForLies(Findings findings) {
        return lies > 0 || findings.provesCheating();
    }
}
