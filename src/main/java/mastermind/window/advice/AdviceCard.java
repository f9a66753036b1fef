package mastermind.window.advice;

import java.util.List;
import java.util.OptionalInt;
import mastermind.session.analysis.Findings;
import mastermind.session.hint.HelpRequest;
import mastermind.strategy.Suggestion;
import mastermind.window.parts.CardWriter;
import mastermind.window.parts.Part;
import mastermind.window.parts.Shared;
import mastermind.wording.AdviceWords;
import mastermind.wording.ChanceWords;
import mastermind.wording.HintWords;

/**
 * This card advises a guess. Against a person it is always there, and against the computer only when the player asks.
 */
public final class AdviceCard extends CardWriter {
    /** No more large pegs than this fit across the narrowest card. */
    private static final int MOST_LARGE_PEGS = 7;

    public AdviceCard(Shared shared) {
        super(shared, "advice");
    }

    @Override
    protected void write() {
        HelpRequest.Kind help = now.help().kind();
        boolean asked = help == HelpRequest.Kind.GUESS || help == HelpRequest.Kind.CODE;
        // Once the secret has shown a wrong score, there is nothing left to find out.
        if (!game.turn().takesAGuess()
                || game.hasMisScoredClue()
                || !(asked || game.maker().isPerson())) {
            return;
        }
        title("advice.title");
        if (findings.suggestion().isEmpty()) {
            say(findings.status() == Findings.Status.STOPPED ? "hint.stopped" : "hint.waiting");
        } else if (now.showsSolver(findings)) {
            advise(findings.suggestion().get());
        } else {
            say("advice.wouldTell");
            foot.add(button("advice.showCode", () -> shared.hints().open(HelpRequest.Kind.CODE)));
        }
        if (!game.maker().isPerson()) {
            closedBy(shared.hints()::close);
        }
        if (!findings.provesCheating() && !game.known().hasList()) {
            foot.add(link("advice.explain", shared.hints()::giveNext));
        }
        // The headline of Assist has the count, for as long as some code fits.
        if (now.showsSolver(findings) && (!game.maker().isPerson() || findings.provesCheating())) {
            findings.count()
                    .ifPresent(count -> foot.add(CodesCard.opener(shared, count).styled(Part.Button.LINK)));
        }
    }

    private void advise(Suggestion found) {
        body.add(flow(List.of(
                new Part.Text(names.code(found.guess()), game.rules().pegs() > MOST_LARGE_PEGS ? "" : "large"),
                button("advice.use", () -> session.use(found.guess()))
                        .enabledIf(now.entry().purpose().takesPegs))));
        if (findings.provesCheating() && game.maker().isPerson()) {
            say("advice.hedged");
        } else {
            add(
                    reason(found),
                    found.possible() ? "" : text("advice.cannotWin"),
                    HintWords.allowance(found.lies()),
                    found.split().exact() ? "" : text("advice.sampled"));
        }
        // An evasive maker leaves nothing to chance. A win that is certain is not worth a sentence.
        found.chance()
                .filter(chance -> !chance.isCertain())
                .ifPresent(chance -> add(
                        game.maker().dodges()
                                ? text("chance.notCertain")
                                : ChanceWords.sentence(chance, found.lies())));
    }

    private String reason(Suggestion found) {
        if (found.split().isOneCode()) {
            return text("hint.onlyCode");
        }
        if (game.position().triesLeft().equals(OptionalInt.of(1))) {
            return text("advice.lastTry");
        }
        // Colours and slots are not what a player with a list thinks about.
        return game.known().hasList() && !found.discovery().tellsTheCode()
                ? text("advice.narrows")
                : new AdviceWords(names).of(found.discovery());
    }
}
