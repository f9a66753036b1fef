package mastermind.session;

import mastermind.game.Game;
import mastermind.game.SavedGame;
import mastermind.session.analysis.Findings;

/**
 * The session at one moment.
 *
 * @param serial tells this game from the others in the history; moves keep it, and a new or opened game changes it
 * @param allHintsAsked whether the player has asked to see every hint for the rest of this game
 * @param lies how many wrong rows the hints allow for before any has shown
 */
public record SessionState(
        SavedGame saved,

        long serial,
        Entry entry,
        HintLevel hintLevel,
        boolean allHintsAsked,
        int lies,
        boolean canUndo,
        boolean canRedo) {
    public Game game() {
        return saved.game();
    }

    public boolean showsEverything() {
        return allHintsAsked || !game().mode().hidesHints() || (game().isOver() && !game().asksForTheLie());
    }

    /** Cheating is told only with proof, and only to a player who may see hints. */
    public boolean showsCheating(Findings findings) {
        return findings.provesCheating() && shows(HintLevel.COUNT);
    }

    /** Where a lie is part of the game, the ladder of hints goes on past it, and the proof comes only with the solver. */
    public boolean showsProof(Findings findings) {
        return findings.provesCheating() && (game().mode().lies() > 0 ? showsEverything() : shows(HintLevel.DEDUCTION));
    }

    /** Whether the hints are those of {@link Findings#lies}. */
    public boolean allowsForLies(Findings findings) {
        return lies > 0 || findings.provesCheating();
    }

    public boolean shows(HintLevel hint) {
        return showsEverything() || hintLevel.reaches(hint);
    }
}
