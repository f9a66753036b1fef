package mastermind.window.kind;

import java.util.List;
import java.util.Optional;
import mastermind.game.Draft;
import mastermind.session.Entry;
import mastermind.session.analysis.Findings;
import mastermind.session.hint.HelpRequest;
import mastermind.solver.count.Count;
import mastermind.window.cheat.Report;
import mastermind.window.parts.Part;
import mastermind.window.parts.Shared;
import mastermind.window.parts.Tone;

/**
 * This is what Assist and Make a code share. A person gives the scores, so a row may be wrong, and the secret can be
 * entered to check them.
 */
abstract class ScoredByAPerson extends GameKind {
    ScoredByAPerson(Shared shared) {
        super(shared);
    }

    /** Writes the headline of a game that goes on with no row in doubt. */
    abstract void underWay();

    abstract String endingTitle();

    /** Returns what to say under the news that no code fits. */
    abstract String aboutTheContradiction();

    @Override
    protected void write() {
        boolean contradicts = findings.provesCheating() && game.isOpenToRepair();

        if (now.entry().purpose() == Entry.Purpose.SECRET) {
            title("command.enterSecret");
            say("verdict.enterSecret");
            return;
        }
        if (contradicts) {
            tone = Tone.BAD;
            title("verdict.noCodeFits");
            add(aboutTheContradiction(), triesLeft());
            foot.add(link("command.proof", () -> shared.hints().open(HelpRequest.Kind.ALL_STEPS)));
            foot.add(secretButton());
        } else if (game.isOver()) {
            ended();
        } else if (game.hasMisScoredClue()) {
            tone = Tone.BAD;
            title("verdict.misScored");
            foot.add(secretButton());
        } else {
            underWay();
        }
        boolean solved = game.playerGuesses()
                && !game.rows().isEmpty()
                && findings.count().equals(Optional.of(Count.exactly(1)));
        if (contradicts || game.hasMisScoredClue() || game.isOver() || solved) {
            foot.add(link("command.report", () -> shared.copy(Report.of(game, findings), text("notice.reportCopied")))
                    .enabledIf(findings.status() == Findings.Status.DONE));
        }
    }

    @Override
    public List<Part> commands() {
        return List.of(secretButton());
    }

    final String triesLeft() {
        return game.position().triesLeft().stream()
                .mapToObj(left -> text("verdict.triesLeft", left))
                .findAny()
                .orElse("");
    }

    /** Returns the button that enters the secret, or forgets one that is entered. */
    final Part.Button secretButton() {
        if (game.maker().secret().isPresent()) {
            return link(
                    "command.forgetSecret",
                    () -> session.play(game.withMaker(game.maker().withSecret(Optional.empty()))));
        }
        return link(
                        "command.enterSecret",
                        () -> session.enter(
                                new Entry(Entry.Purpose.SECRET, game.nextRow(), Draft.blank(game.rules()), 0)))
                .enabledIf(game.isOpenToRepair());
    }

    /** A win is green only once it is known that nothing is to be said against the maker. */
    private void ended() {
        boolean slipped = game.knownSecret()
                .filter(secret -> !game.slipsAgainst(secret).isEmpty())
                .isPresent();
        boolean cleared = !game.isFairAssistGame()
                || findings.luck().filter(luck -> !luck.isSuspicious()).isPresent();
        tone = slipped ? Tone.WARNING : game.isWon() && cleared ? Tone.GOOD : Tone.NEUTRAL;
        titled(endingTitle());
        foot.add(main("again.game", this::startNext));
        if (game.isOpenToRepair()) {
            foot.add(secretButton());
        } else if (!slipped && !game.playerGuesses()) {
            say("verdict.fair");
        }
    }
}
