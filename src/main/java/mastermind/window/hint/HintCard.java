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

    /**
     * Does what the Hint button does: it turns to the next page of the step in view, or else goes on to the next hint.
     */
    public static void advance(Shared shared) {
        Hint hint = shared.hints().hint();
        int next = Math.max(0, shared.navigation().chosen()) + 1;
        int pages = hint.kind() == Hint.Kind.STEP
                ? HintPages.of(hint.step().orElseThrow(), shared.session().game())
                        .size()
                : 0;
        if (next < pages) {
            shared.navigation().choose(next);
        } else {
            shared.hints().giveNext();
        }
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
            case NO_REASON -> leaveOpen("hint.noReason");
            case END -> end();
            case NONE, WAITING -> say(findings.status() == Findings.Status.STOPPED ? "hint.stopped" : "hint.waiting");
        }
        if (navigation.chosen() > 0 || !now.help().before().isEmpty()) {
            head.add(sign(
                    "hint.back",
                    "‹",
                    navigation.chosen() > 0 ? () -> navigation.choose(navigation.chosen() - 1) : hints::back));
        }
        closedBy(hints::close);
        tall = game.isOver();
        offerMoreHelp(hint.step());
    }

    private void whereToLook(Step step) {
        add(new StepWords(names).whereToLook(step));
        if (now.allowsForLies(findings)
                && step.technique() != Technique.AGREEMENT
                && !step.rows().isEmpty()) {
            body.add(muted(text(findings.provesCheating() ? "hint.beyondDoubt" : "hint.trustsRows")));
        }
        spotlight = Spotlight.onClues(game, step.rows());
        foot.add(leading(button("hint.show", hints::tellNext)));
    }

    private void step(Step step) {
        List<HintPages.Page> pages = HintPages.of(step, game);
        int page = Math.min(Math.max(0, navigation.chosen()), pages.size() - 1);
        head.set(0, new Part.Text(pages.get(page).title(), "title"));
        add(pages.get(page).text());
        spotlight = pages.get(page).spotlight();
        if (pages.size() > 1) {
            head.add(muted(text("hint.page", page + 1, pages.size())));
        }
        foot.add(leading(
                page + 1 < pages.size()
                        ? button("hint.goOn", () -> navigation.choose(page + 1))
                        : button("hint.next", hints::tellNext)));
        if (!game.isOver() && game.playerGuesses() && page + 1 == pages.size()) {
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
        Optional<Code> sole = findings.knowledge()
                .filter(any -> game.isPuzzle() || !now.allowsForLies(findings))
                .flatMap(Knowledge::soleCode);
        if (sole.isPresent() && findings.provesCheating()) {
            wrongRow(sole.get());
            return;
        }
        sole.ifPresentOrElse(
                code -> add(new FactWords(names).code(code)),
                () -> leaveOpen(game.rows().isEmpty() ? "hint.noRows" : "hint.end"));
        if (!findings.provesCheating()
                && !findings.reasoning().orElseThrow().steps().isEmpty()) {
            foot.add(button("hint.allSteps", () -> hints.open(HelpRequest.Kind.ALL_STEPS)));
        }
    }

    /** Gives the answer to "Find the wrong row" in three parts: how to look, the row, and last the code. */
    private void wrongRow(Code secret) {
        int part = Math.max(0, navigation.chosen());
        List<Integer> rows = part == 0
                ? findings.explanation().map(Explanation::conflict).orElse(List.of())
                : List.copyOf(game.position().wrongRows(secret).keySet());
        spotlight = Spotlight.onClues(game, rows);
        say(part == 0 ? "hint.leaveOneOut" : "hint.flagIt", names.rows(rows));
        if (part < 2) {
            foot.add(main(part == 0 ? "hint.showRow" : "advice.showCode", () -> navigation.choose(part + 1)));
        } else {
            add(new FactWords(names).code(secret));
        }
    }

    /** Says that reasoning leads no further, and offers a guess that finds out. */
    private void leaveOpen(String key) {
        say(key);
        if (game.turn().takesAGuess()) {
            foot.add(main("hint.showAGuess", () -> hints.open(HelpRequest.Kind.GUESS)));
        }
    }

    /** Makes the button the main one, unless the game is over and the headline has the main button. */
    private Part leading(Part.Button button) {
        return game.isOver() ? button : button.styled(Part.Button.MAIN);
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
