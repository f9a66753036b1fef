package mastermind.window.hint;

import java.util.List;
import java.util.stream.Stream;
import mastermind.rules.Clue;
import mastermind.session.hint.HelpRequest;
import mastermind.solver.explain.Explanation;
import mastermind.solver.reason.Reasoning;
import mastermind.window.parts.CardWriter;
import mastermind.window.parts.Part;
import mastermind.window.parts.Shared;
import mastermind.window.parts.Spotlight;
import mastermind.wording.ExplanationWords;
import mastermind.wording.StepWords;

/**
 * This card shows every step at once: the proof that no code fits, or else the way to all that the rows say. A click on
 * a step lights its rows.
 */
public final class ProofCard extends CardWriter {
    /** A game with more rows than this may have scrolled, so the card repeats the rows that a proof cites. */
    private static final int MOST_ROWS_IN_SIGHT = 8;

    public ProofCard(Shared shared) {
        super(shared, "proof");
    }

    @Override
    protected void write() {
        if (now.help().kind() != HelpRequest.Kind.ALL_STEPS) {
            return;
        }
        tall = true;
        title(findings.provesCheating() ? "proof.title" : "hint.allSteps");
        closedBy(shared.hints()::back);
        findings.explanation().map(Explanation::conflict).ifPresent(rows -> {
            add(new ExplanationWords(game.position(), names).cannotAllBeRight(rows));
            spotlight = Spotlight.onClues(game, rows);
        });
        (findings.provesCheating() ? findings.proof() : findings.reasoning())
                .ifPresentOrElse(this::steps, () -> say("hint.waiting"));
    }

    private void steps(Reasoning reasoning) {
        if (game.rows().size() > MOST_ROWS_IN_SIGHT) {
            body.add(table(
                    3,
                    reasoning.rows().stream()
                            .flatMap(row -> {
                                Clue clue = game.position().row(row);
                                return Stream.of(
                                        muted(text("row.number", names.number(row))),
                                        plain(names.code(clue.guess())),
                                        keys(clue.feedback()));
                            })
                            .toList()));
        }
        List<StepWords.Passage> passages = new StepWords(names).numberedPassages(reasoning.steps());
        for (int at = 0; at < passages.size(); at++) {
            int index = at;
            StepWords.Passage passage = passages.get(at);
            body.add(new Part.Button("step-" + at, passage.text(), () -> navigation.choose(index))
                    .styled("step depth-" + passage.depth())
                    .tickedIf(navigation.chosen() == at));
            if (navigation.chosen() == at) {
                spotlight = Spotlight.onStep(game, passage.step());
            }
        }
        foot.add(muted(text("proof.tip")));
    }
}
