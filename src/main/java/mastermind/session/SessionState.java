package mastermind.session;

import mastermind.game.Game;
import mastermind.game.SavedGame;
import mastermind.presenter.state.Palette;
import mastermind.session.analysis.Findings;

/**
 * The table at one moment.
 *
 * @param serial tells this game from the others in the history; moves keep it, and a new or opened game changes it
 * @param unveiled whether the player has asked to see every hint for the rest of this game
 */
public record SessionState(
        SavedGame saved,
        Palette palette,
        long serial,
        Entry entry,
        HintLevel hintLevel,
        boolean unveiled,
        boolean canUndo,
        boolean canRedo) {
    public Game game() {
        return saved.game();
    }

    public boolean showsEverything() {
        return unveiled || !game().mode().hidesHints() || game().isOver();
    }

    /** Cheating is told only with proof, and only to a player who may see hints. */
    public boolean showsCheating(Findings findings) {
        return findings.provesCheating() && shows(HintLevel.COUNT);
    }

    public boolean shows(HintLevel hint) {
        return showsEverything() || hintLevel.reaches(hint);
    }
}
