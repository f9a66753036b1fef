package mastermind.window.hint;

import java.util.List;
import java.util.Optional;
import mastermind.puzzle.Difficulty;
import mastermind.rules.Code;
import mastermind.rules.Fact;
import mastermind.session.Hints;
import mastermind.session.analysis.Findings;
import mastermind.session.hint.HelpRequest;
import mastermind.session.hint.Hint;
import mastermind.session.hint.NoteFacts;
import mastermind.solver.Knowledge;
import mastermind.solver.explain.Explanation;
import mastermind.solver.reason.Step;
import mastermind.solver.reason.Technique;
import mastermind.window.parts.CardWriter;
import mastermind.window.parts.Part;
import mastermind.window.parts.Shared;
import mastermind.window.parts.Spotlight;
import mastermind.wording.ExplanationWords;
import mastermind.wording.FactWords;
import mastermind.wording.StepWords;
import mastermind.wording.Words;

/**
 * This card gives one hint at a time. It also offers the two stronger kinds of help: a rating of the entry row, and the
 * best guess.
 */
public final class HintCard extends CardWriter {
    private final Hints hints;

    public HintCard(Shared shared) {
        super(shared, "hint");
        hints = shared.hints();
    }

    @Override
    protected void write() {
        Hint hint = hints.hint();
        if (hint.kind() == Hint.Kind.NONE) {
            return;
        }
        titled(hint.step()
                .map(step -> textOf("technique", step.technique()))
                .orElseGet(() -> textOf("hint.title", hint.kind())));
        switch (hint.kind()) {
            case WHERE -> whereToLook(hint.step().orElseThrow());
            case STEP -> step(hint.step().orElseThrow());
            case CONTRADICTION -> contradiction();
            case WRONG_NOTE, UNPROVED_NOTE ->
                faultyNote(hint.fact().orElseThrow(), hint.kind() == Hint.Kind.WRONG_NOTE);
            case STILL_OPEN -> add(text("hint.stillOpen"), example(hint.fact().orElseThrow()));
            case NO_REASON -> say("hint.noReason");
            case END -> end();
            case NONE, WAITING -> say(findings.status() == Findings.Status.STOPPED ? "hint.stopped" : "hint.waiting");
        }
        if (!now.help().before().isEmpty()) {
            head.add(sign("hint.back", "‹", hints::back));
        }
        closedBy(hints::close);
        offerMoreHelp(hint.step());
    }

    private void whereToLook(Step step) {
        add(new StepWords(names).whereToLook(step));
        spotlight = Spotlight.onClues(game, step.rows());
        foot.add(main("hint.show", hints::tellNext));
    }

    private void step(Step step) {
        add(new StepWords(names).text(step, "\n"));
        spotlight = Spotlight.onStep(game, step);
        if (now.allowsForLies(findings)
                && step.technique() != Technique.AGREEMENT
                && !step.rows().isEmpty()) {
            body.add(muted(text(findings.provesCheating() ? "hint.beyondDoubt" : "hint.trustsRows")));
        }
        foot.add(main("hint.next", hints::tellNext));
        if (!game.isOver() && game.playerGuesses()) {
            foot.add(button("hint.note", hints::note)
                    .enabledIf(!NoteFacts.with(session.notes(), step.gives()).equals(session.notes())));
        }
        askWhy(step.given());
    }

    private void contradiction() {
        findings.explanation().map(Explanation::conflict).ifPresent(rows -> {
            add(new ExplanationWords(game.position(), names).cannotAllBeRight(rows));
            spotlight = Spotlight.onClues(game, rows);
        });
        findings.ranking()
                .filter(ranking -> !game.isPuzzle() && !ranking.slips().isEmpty())
                .ifPresent(ranking -> say(
                        "hint.likeliestLie", names.rows(ranking.slips().get(0).rows())));
        if (!findings.hasTooManyLies()) {
            foot.add(main("hint.next", hints::tellNext));
        }
        foot.add(button("command.proof", () -> hints.open(HelpRequest.Kind.ALL_STEPS)));
    }

    private void faultyNote(Fact note, boolean disproved) {
        body.add(new Part.Text(new FactWords(names).plain(List.of(note)), "quoted"));
        add(disproved ? text("hint.wrongNote") : Words.sentences(text("hint.unprovedNote"), example(note.opposite())));
        foot.add(main("hint.removeNote", hints::removeNote));
        foot.add(button("hint.keepNote", hints::tellNext));
        askWhy(disproved ? List.of(note.opposite()) : List.of());
    }

    /** The steps have reached the code if one is left, unless they had to allow for a wrong row outside a puzzle. */
    private void end() {
        Optional<Knowledge> known = findings.knowledge().filter(any -> game.isPuzzle() || !now.allowsForLies(findings));
        Optional<Code> sole = known.flatMap(Knowledge::soleCode);
        add(sole.map(new FactWords(names)::code).orElse(text(game.rows().isEmpty() ? "hint.noRows" : "hint.end")));
        if (sole.isPresent() && findings.provesCheating()) {
            say(
                    "hint.flagIt",
                    names.rows(List.copyOf(game.position().wrongRows(sole.get()).keySet())));
        } else if (!findings.provesCheating()
                && !findings.reasoning().orElseThrow().steps().isEmpty()) {
            foot.add(button("hint.allSteps", () -> hints.open(HelpRequest.Kind.ALL_STEPS)));
        }
    }

    private String example(Fact fact) {
        return findings.codesLeft()
                .flatMap(left -> left.example(fact))
                .map(code -> text("hint.example", names.code(code)))
                .orElse("");
    }

    /** Offers to ask why of the facts that the hint builds on. Several of them make a menu. */
    private void askWhy(List<Fact> facts) {
        if (facts.size() == 1) {
            foot.add(button("hint.why", () -> hints.askWhy(facts.get(0))));
        } else if (!facts.isEmpty()) {
            foot.add(new Part.Menu(
                    "why",
                    text("hint.why"),
                    facts.stream()
                            .<Part>map(fact -> new Part.Button(
                                    "why", new FactWords(names).plain(List.of(fact)), () -> hints.askWhy(fact)))
                            .toList()));
        }
    }

    private void offerMoreHelp(Optional<Step> step) {

        if (game.turn().takesAGuess()) {
            foot.add(link("command.rate", () -> hints.open(HelpRequest.Kind.RATING)));
            foot.add(link("command.best", () -> hints.open(HelpRequest.Kind.GUESS)));
        }
        step.flatMap(told -> Difficulty.lessonFor(told.technique()))
                .filter(lesson -> !game.origin().equals(lesson))
                .ifPresent(lesson ->
                        foot.add(link("hint.lesson", () -> shared.starter().startLesson(lesson))));
    }
}
