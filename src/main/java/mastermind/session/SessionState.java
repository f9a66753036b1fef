package mastermind.session;

import mastermind.game.Game;
import mastermind.game.SavedGame;
import mastermind.session.analysis.Findings;

/**
 * The session at one moment.
 *
 * @param serial tells this game from the others in the history; moves keep it, and a new or opened game changes it
 * @param allHintsAsked whether the player has asked to see every hint for the rest of this game
 */
public record SessionState(
        SavedGame saved,

        long serial,
        Entry entry,
        HintLevel hintLevel,
        boolean allHintsAsked,
        boolean canUndo,
        boolean canRedo) {
    public Game game() {
        return saved.game();
    }

    public boolean showsEverything() {
        return allHintsAsked || !game().mode().hidesHints() || game().isOver();
    }

    /** Cheating is told only with proof, and only to a player who may see hints. */
    public boolean showsCheating(Findings findings) {
        return findings.provesCheating() && shows(HintLevel.COUNT);
    }

    public boolean shows(HintLevel hint) {
        return showsEverything() || hintLevel.reaches(hint);
    }
}
