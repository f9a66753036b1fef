package mastermind.session;

import java.util.Optional;
import mastermind.game.Game;
import mastermind.game.SavedGame;
import mastermind.session.analysis.Findings;
import mastermind.session.analysis.LieFindings;
import mastermind.session.hint.Ladder;
import mastermind.solver.count.Count;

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
        Ladder ladder,
        boolean helpAsked,
        boolean allHintsAsked,
        int lies,
        boolean canUndo,
        boolean canRedo) {
    public Game game() {
        return saved.game();
    }

    public boolean showsEverything() {
        return allHintsAsked || game().maker().isPerson() || (game().isOver() && !game().asksForTheLie());
    }

    /** Cheating is told only with proof, and only to a player who may see hints. */
    public boolean showsCheating(Findings findings) {
        return findings.provesCheating() && showsHelp();
    }

    /** Where a lie is part of the game, the ladder of hints goes on past it, and the proof comes only with the solver. */
    public boolean showsProof(Findings findings) {
        return findings.provesCheating() && (game().maker().lies() > 0 ? showsEverything() : showsHelp());
    }

    /** Whether the hints are those of {@link Findings#lies}. */
    public boolean allowsForLies(Findings findings) {
        return lies > 0 || findings.provesCheating();
    }

    /** Whether the player may see anything that the solver has found in this position. */
    public boolean showsHelp() {
        return showsEverything() || helpAsked;
    }

    /** Of the codes that the hints consider. */
    public Optional<Count> count(Findings findings) {
        return allowsForLies(findings)
                ? findings.lies().flatMap(LieFindings::count)
                : findings.countAfter(game().clueRows().size());
    }

    /** Whether the player is being helped on past a contradiction. */
    public boolean playsOn(Findings findings) {
        return findings.provesCheating()
                && showsEverything()
                && !game().isOver()
                && game().knownSecret().isEmpty()
                && !findings.isStuck();
    }
}
