package mastermind.window.kind;

import java.util.List;
import java.util.Optional;
import mastermind.game.Draft;
import mastermind.rules.RowIndex;
import mastermind.session.Entry;
import mastermind.session.hint.HelpRequest;
import mastermind.window.cheat.Report;
import mastermind.window.parts.Part;
import mastermind.window.parts.Shared;
import mastermind.window.parts.Tone;
import mastermind.wording.Listed;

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
        List<RowIndex> slips = game.knownSecret().map(game::slipsAgainst).orElse(List.of());
        if (now.entry().purpose() == Entry.Purpose.SECRET) {
            title("command.enterSecret");
            say("verdict.enterSecret");
            return;
        }
        if (contradicts) {
            tone = Tone.BAD;
            title("verdict.noCodeFits");
            add(aboutTheContradiction(), triesLeft());
            foot.add(button("command.proof", () -> shared.hints().open(HelpRequest.Kind.ALL_STEPS)));
            foot.add(secretButton());
        } else if (game.isOver()) {
            ended(slips);
        } else if (game.hasMisScoredClue()) {
            tone = Tone.BAD;
            title(game.provedScoring().isPresent() ? "verdict.otherScoring" : "verdict.misScored");
            foot.add(secretButton());
        } else {
            underWay();
        }
        if (contradicts || !slips.isEmpty()) {
            boolean complete = !findings.provesCheating() || findings.proof().isPresent();
            foot.add(button("command.report", () -> shared.copy(Report.of(game, findings), text("notice.reportCopied")))
                    .enabledIf(complete));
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
            return button(
                    "command.forgetSecret",
                    () -> session.play(game.withMaker(game.maker().withSecret(Optional.empty()))));
        }
        return button(
                        "command.enterSecret",
                        () -> session.enter(
                                new Entry(Entry.Purpose.SECRET, game.nextRow(), Draft.blank(game.rules()), 0)))
                .enabledIf(game.isOpenToRepair());
    }

    /** Writes the headline of a finished game, with what the secret shows about the maker's scores. */
    private void ended(List<RowIndex> slips) {
        tone = !slips.isEmpty() ? Tone.WARNING : game.isWon() ? Tone.GOOD : Tone.NEUTRAL;
        titled(endingTitle());
        foot.add(main("again.game", this::startNext));
        if (game.isOpenToRepair()) {
            foot.add(secretButton());
        } else if (game.provedScoring().isPresent()) {
            say("verdict.countedOtherwise");
        } else {
            say(
                    slips.isEmpty() ? "verdict.fair" : "verdict.slips",
                    Listed.all(slips.stream().map(row -> row.value() + 1).toList()));
        }
    }
}
