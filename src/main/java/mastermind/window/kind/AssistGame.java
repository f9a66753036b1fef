package mastermind.window.kind;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import mastermind.session.analysis.Findings;
import mastermind.solver.count.Count;
import mastermind.window.advice.CodesCard;
import mastermind.window.cheat.LuckCard;
import mastermind.window.parts.Part;
import mastermind.window.parts.Shared;
import mastermind.window.parts.Tone;
import mastermind.window.setup.GameMenus;
import mastermind.wording.HintWords;

/** In this kind of game the player copies in the rows of a game that is played elsewhere. */
final class AssistGame extends ScoredByAPerson {
    AssistGame(Shared shared) {
        super(shared);
    }

    @Override
    public List<Part> menus() {
        return List.of(new GameMenus(shared, game).boards());
    }

    @Override
    void underWay() {
        if (game.rows().isEmpty()) {
            title("assist.title");
            say(game.rules().hasMarks() ? "assist.enterMarks" : "assist.enterRows");
        } else if (findings.smallest().isEmpty()) {
            title(findings.status() == Findings.Status.STOPPED ? "verdict.undecided" : "verdict.checking");
        } else {
            tone = Tone.GOOD;
            findings.count()
                    .ifPresentOrElse(
                            count -> head.add(CodesCard.opener(shared, count).styled("title")),
                            () -> title("verdict.consistent"));
            add(
                    text(
                            findings.count().equals(Optional.of(Count.exactly(1)))
                                    ? "verdict.sole"
                                    : "verdict.smallest",
                            names.code(findings.smallest().get())),
                    HintWords.allowance(findings.liesAllowed()),
                    triesLeft());
            recallNewScores();
        }
    }

    /**
     * Warns if the maker has given several rows new scores, since the rows may agree only for that reason.
     */
    private void recallNewScores() {
        List<Integer> rescored = IntStream.range(0, game.position().size())
                .filter(clue -> game.position().row(clue).isRescored())
                .boxed()
                .toList();
        if (rescored.size() > 1) {
            tone = Tone.WARNING;
            say("assist.rescored", names.rows(rescored));
        }
    }

    @Override
    public List<Part> commands() {
        return List.of(secretButton(), LuckCard.newOpponent(shared));
    }

    @Override
    String endingTitle() {
        return textOf("ending", game.ending().orElseThrow(), game.rows().size());
    }

    @Override
    String aboutTheContradiction() {
        return text(game.known().isEmpty() ? "assist.causes" : "assist.causesWithFacts");
    }
}
