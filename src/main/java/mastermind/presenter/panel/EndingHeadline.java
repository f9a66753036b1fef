package mastermind.presenter.panel;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import mastermind.game.Ending;
import mastermind.game.Game;
import mastermind.presenter.state.Tone;
import mastermind.rules.RowIndex;
import mastermind.session.SessionState;
import mastermind.session.analysis.Findings;
import mastermind.solver.count.Count;
import mastermind.wording.CountWords;
import mastermind.wording.Names;
import mastermind.wording.Words;

/** The headline of a game that is over, other than a puzzle. */
record EndingHeadline(SessionState now, Findings findings) {
    Headline headline() {
        Game game = now.game();
        Ending ending = game.ending().orElseThrow();
        String title = game.playerGuesses()
                ? Words.of("ending", ending, game.rows().size())
                : Words.text(
                        ending.isWin() ? "verdict.computerSolved" : "verdict.computerLost",
                        game.rows().size());
        return new Headline(ending.isWin() ? Tone.GOOD : Tone.NEUTRAL, title, detail(game, ending));
    }

    private String detail(Game game, Ending ending) {
        if (game.asksForTheLie()) {
            return Words.text("verdict.whichLie");
        }
        if (game.hasMisScoredClue()) {
            return game.provedScoring().isPresent()
                    ? Words.text("verdict.otherScoringDetail")
                    : Headline.misScored(game, game.knownSecret().orElseThrow());
        }
        List<String> detail = new ArrayList<>();
        game.knownSecret()
                .filter(secret -> game.maker().allowsAccusing() || game.maker().lies() > 0)
                .ifPresent(secret -> detail.add(lie(game.against(secret).wrongRows(secret).keySet().stream()
                        .map(RowIndex::new)
                        .toList())));
        game.maker()
                .dealtScoring(game.rules())
                .filter(dealt -> dealt != game.rules().scoring())
                .ifPresent(dealt -> detail.add(Words.text(
                        "verdict.dealtScoring", Names.of(game).fixes().habit(dealt))));
        if (ending == Ending.ACCUSED_WRONGLY) {
            detail.add(Words.text("verdict.noProof"));
        }
        if (game.rows().isEmpty()) {
            detail.add(Words.text("verdict.secretShown"));
        } else if (game.playerGuesses()) {
            findings.hindsight()
                    .computerGuesses()
                    .ifPresent(guesses -> detail.add(Words.text(
                            findings.provesCheating() ? "review.computerIfHonest" : "review.computer", guesses)));
            detail.add(game.knownSecret().stream().allMatch(game.position()::allows) ? whenKnown(game, ending) : "");
        } else {
            List<RowIndex> corrected = game.clueRows().stream()
                    .filter(row -> game.row(row).firstSaid().isPresent())
                    .toList();
            detail.add(corrected.isEmpty() ? "" : Words.text("verdict.misled", Names.boardRows(corrected)));
        }
        return Words.sentences(detail.toArray(String[]::new));
    }

    /** Where the maker lied, and whether the flags that were set in play stand there. */
    private String lie(List<RowIndex> lies) {
        List<RowIndex> flagged = now.saved().notes().flagged().stream()
                .sorted(Comparator.comparingInt(RowIndex::value))
                .toList();
        String flags = flagged.equals(lies)
                ? "verdict.flagRight"
                : !lies.isEmpty() && flagged.containsAll(lies) ? "verdict.flagAmong" : "verdict.flagWrong";
        return Words.sentences(
                lies.isEmpty()
                        ? Words.text("verdict.noLie")
                        : Words.text("verdict.lie", lies.get(0).value() + 1),
                flagged.isEmpty() ? "" : Words.text(flags, Names.boardRows(flagged)));
    }

    /** When there was enough to know the secret. Empty until the codes are counted. */
    private String whenKnown(Game game, Ending ending) {
        int before = game.clueRows().size() - (ending == Ending.SOLVED ? 1 : 0);
        if (before == 0
                || IntStream.rangeClosed(0, before)
                        .anyMatch(rows -> findings.countAfter(rows).isEmpty())) {
            return "";
        }
        return IntStream.rangeClosed(1, before)
                .filter(rows -> findings.countAfter(rows).equals(Optional.of(Count.exactly(1))))
                .mapToObj(rows -> Words.text(
                        rows < before || ending == Ending.GAVE_UP
                                ? "review.knownAfter"
                                : ending == Ending.SOLVED ? "review.knownAndPlayed" : "review.knownTooLate",
                        Names.of(game).number(rows - 1)))
                .findFirst()
                .orElse(Words.text(
                        ending == Ending.SOLVED ? "review.foundEarly" : "review.stillOpen",
                        CountWords.brief(findings.countAfter(before).orElseThrow())));
    }
}
