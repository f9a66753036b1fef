package mastermind.presenter.panel;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import mastermind.game.Ending;
import mastermind.game.Game;
import mastermind.game.Maker;
import mastermind.game.Turn;
import mastermind.rules.Feedback;
import mastermind.session.SessionState;
import mastermind.session.analysis.Findings;
import mastermind.solver.Verdict;
import mastermind.wording.Words;

/** How the game stands, in a title and a line. It says "cheating" only with proof, and only to a player who may know. */
record Headline(VerdictState.Tone tone, String title, String detail) {
    static Headline of(SessionState now, Findings findings) {
        Game game = now.game();
        if (game.isOver()) {
            return ending(game, game.ending().orElseThrow());
        }
        if (now.showsCheating(findings) && game.turn() != Turn.COMPUTER_JUDGES) {
            String detail = Words.of("verdict.cheating", game.mode().kind());
            return new Headline(
                    VerdictState.Tone.BAD,
                    Words.text(!game.mode().playerGuesses() ? "verdict.ownSlip" : "verdict.cheating"),
                    detail);
        }
        if (game.hasMisScoredClue()) {
            return new Headline(
                    VerdictState.Tone.BAD, Words.text("verdict.misScored"), Words.text("verdict.misScoredDetail"));
        }
        if (game.turn() == Turn.PLAYER_COPIES && !game.rows().isEmpty()) {
            return findings.verdict()
                    .map(Headline::verdict)
                    .orElse(neutral(Words.text("verdict.checking"), Words.text("verdict.checkingDetail")));
        }
        int left = game.mode().limit().orElse(0) - game.rows().size();
        String detail = game.mode()
                .opponent()
                .filter(maker -> game.turn() == Turn.PLAYER_GUESSES)
                .map(opponent -> game.rows().isEmpty() && opponent instanceof Maker maker
                        ? Words.of("maker.opening", maker, left)
                        : Words.text("verdict.rowsLeft", left))
                .orElseGet(() -> Words.of("turn.detail", game.turn()));
        return neutral(Words.of("turn.title", game.turn()), detail);
    }

    private static Headline verdict(Verdict verdict) {
        return verdict instanceof Verdict.Consistent
                ? new Headline(
                        VerdictState.Tone.GOOD,
                        Words.text("verdict.consistent"),
                        Words.text("verdict.consistentDetail"))
                : neutral(Words.text("verdict.undecided"), Words.text("verdict.undecidedDetail"));
    }

    private static Headline ending(Game game, Ending ending) {
        String title = !game.mode().playerGuesses()
                ? Words.text("verdict.computerSolved", game.rows().size())
                : Words.of("ending", ending, game.rows().size());
        List<String> detail = new ArrayList<>();
        game.knownSecret().filter(secret -> game.mode().allowsAccusing()).ifPresent(secret -> {
            SortedMap<Integer, Feedback> lies = game.clues().wrongRows(secret);
            detail.add(lies.isEmpty() ? Words.text("verdict.noLie") : Words.text("verdict.lie", lies.firstKey() + 1));
        });
        if (ending == Ending.ACCUSED_WRONGLY) {
            detail.add(Words.text("verdict.noProof"));
        }
        if (!game.rows().isEmpty()) {
            detail.add(Words.text("verdict.review"));
        }
        return new Headline(
                ending.isWin() ? VerdictState.Tone.GOOD : VerdictState.Tone.NEUTRAL, title, String.join(" ", detail));
    }

    private static Headline neutral(String title, String detail) {
        return new Headline(VerdictState.Tone.NEUTRAL, title, detail);
    }
}
