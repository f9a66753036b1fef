package mastermind.presenter.panel;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import mastermind.game.Game;
import mastermind.game.Notes;
import mastermind.presenter.panel.HintState.Action;
import mastermind.presenter.state.Palette;
import mastermind.presenter.state.Spotlight;
import mastermind.puzzle.Difficulty;
import mastermind.rules.Code;
import mastermind.rules.Fact;
import mastermind.session.SessionState;
import mastermind.session.analysis.Findings;
import mastermind.session.hint.Hint;
import mastermind.session.hint.NoteFacts;
import mastermind.solver.Knowledge;
import mastermind.solver.count.Count;
import mastermind.solver.explain.Explanation;
import mastermind.solver.reason.Step;
import mastermind.solver.reason.Technique;
import mastermind.wording.CountWords;
import mastermind.wording.ExplanationWords;
import mastermind.wording.FactWords;
import mastermind.wording.Names;
import mastermind.wording.StepWords;
import mastermind.wording.Words;

/** Puts the hint in words, and says what can be done with it. */
final class HintStateBuilder {
    private final SessionState now;
    private final Findings findings;
    private final Game game;
    private final Hint hint;
    private final Names names;
    private final StepWords words;

    HintStateBuilder(SessionState now, Findings findings, Hint hint) {
        this.now = now;
        this.findings = findings;
        game = now.game();
        this.hint = hint;
        names = Names.onScreen(game);
        words = new StepWords(names);
    }

    Optional<HintState> state() {
        if (hint.kind() == Hint.Kind.NONE) {
            return Optional.empty();
        }
        Palette palette = Palette.of(game);
        Optional<Step> told = hint.step().filter(step -> hint.kind() == Hint.Kind.STEP);

        return Optional.of(new HintState(
                title(),
                palette.sentence(told.map(step -> words.text(step, "\n")).orElseGet(this::text)),
                caveat(),
                Advice.of(now, findings).filter(offer -> hint.kind() == Hint.Kind.GUESS),
                actions(),
                unavailable(),
                questions(told)
                        .map(fact -> new HintState.Question(
                                fact, palette.sentence(Words.text("hint.whyFact", words.facts(List.of(fact))))))
                        .toList(),
                !now.ladder().before().isEmpty(),
                told.filter(step -> !step.inner().isEmpty()).isPresent(),
                hint.step()
                        .flatMap(step -> Difficulty.lessonFor(step.technique()))
                        .filter(lesson -> !game.origin().equals(lesson)),
                told.map(step -> Spotlight.onStep(game, step)).orElseGet(() -> Spotlight.onClues(game, rows()))));
    }

    /** The chain has reached it, unless it had to allow for a wrong row. */
    private Optional<Code> soleCode() {
        return findings.knowledge()
                .flatMap(Knowledge::soleCode)
                .filter(code -> !findings.provesCheating() ? now.lies() == 0 : game.isPuzzle());
    }

    private Optional<Count> count() {
        return now.count(findings);
    }

    private String title() {
        if (hint.kind() == Hint.Kind.END && soleCode().isPresent()) {
            return Words.text("hint.allSettled");
        }
        if (hint.kind() == Hint.Kind.END && game.position().size() == 0) {
            return Words.text("hint.noRowsTitle");
        }
        String technique = hint.step()
                .map(step -> names.words().textOf("technique", step.technique()))
                .orElse("");
        return Words.of("hint.title", hint.kind(), technique);
    }

    private String text() {
        String count = count().map(counted -> CountWords.sentence(counted, findings.liesAllowed()))
                .orElse("");
        return switch (hint.kind()) {
            case NONE, STEP, GUESS -> "";
            case WAITING ->
                Words.text(findings.progress() == Findings.Progress.STOPPED ? "hint.stopped" : "hint.waiting");
            case CONTRADICTION -> contradiction();
            case WRONG_NOTE -> Words.text("hint.wrongNote", words.facts(List.of(fact())));
            case UNPROVED_NOTE ->
                Words.sentences(
                        Words.text("hint.unprovedNote", words.facts(List.of(fact()))), example(fact().opposite()));
            case STILL_OPEN ->
                Words.sentences(Words.text("hint.stillOpen", words.facts(List.of(fact()))), share(), example(fact()));
            case WHERE -> words.whereToLook(hint.step().orElseThrow());
            case NO_REASON ->
                Words.sentences(Words.text(now.allowsForLies(findings) ? "hint.noAgreement" : "hint.noReason"), count);
            case END ->
                soleCode()
                        .map(code -> Words.sentences(
                                new FactWords(names).code(code),
                                findings.provesCheating() ? Words.text("hint.flagIt", wrongRow()) : ""))
                        .orElseGet(() -> Words.sentences(
                                game.position().size() == 0
                                        ? Words.text("hint.noRows")
                                        : findings.knowledge()
                                                .filter(known -> !now.allowsForLies(findings))
                                                .map(new FactWords(names)::conclusion)
                                                .orElse(names.words().text("hint.end")),
                                count));
        };
    }

    private Fact fact() {
        return hint.fact().orElseThrow();
    }

    private String contradiction() {
        return Words.sentences(
                rows().isEmpty()
                        ? Words.text("hint.waiting")
                        : new ExplanationWords(game.position(), names).cannotAllBeRight(rows()),
                findings.ranking()
                        .filter(ranking -> !game.isPuzzle())
                        .flatMap(ranking -> ranking.leadingFix()
                                .map(fix -> names.fixes().reason(fix.fix()))
                                .or(() -> ranking.causes().stream()
                                        .findFirst()
                                        .map(cause -> Words.text("hint.likeliestLie", names.rows(cause.rows())))))
                        .orElse(""));
    }

    private String example(Fact fact) {
        return findings.codesLeft()
                .flatMap(left -> left.example(fact))
                .map(code -> Words.text("hint.example", names.code(code)))
                .orElse("");
    }

    private String share() {
        return findings.codesLeft()
                .filter(left -> fact().isAboutSlot())
                .map(left -> Words.text(
                        "hint.share",
                        CountWords.share(
                                left.shares().get(fact().slot()).get(fact().colour()),
                                left.sample().whole())))
                .orElse("");
    }

    private String caveat() {
        if (hint.step()
                        .filter(step -> step.technique() != Technique.AGREEMENT
                                && !step.rows().isEmpty())
                        .isEmpty()
                || !now.allowsForLies(findings)) {
            return "";
        }
        if (game.isPuzzle()) {
            return Words.text("hint.leavesOut", wrongRow());
        }
        return Words.text(findings.provesCheating() ? "hint.beyondDoubt" : "hint.trustsRows");
    }

    /** Of a puzzle that has one. */
    private String wrongRow() {
        return names.rows(findings.explanation().stream()
                .flatMap(found -> found.suspects().stream())
                .map(Explanation.Suspect::row)
                .toList());
    }

    private List<Integer> rows() {
        return hint.kind() == Hint.Kind.CONTRADICTION
                ? findings.explanation().map(Explanation::conflict).orElse(List.of())
                : hint.step().map(Step::rows).orElse(List.of());
    }

    private List<Action> actions() {
        if (game.isOver() && game.isPuzzle()) {
            return hint.kind() == Hint.Kind.STEP ? List.of(Action.ALL_STEPS, Action.NEXT) : List.of(Action.ALL_STEPS);
        }
        if (game.isOver() || !game.playerGuesses()) {
            return List.of();
        }
        return switch (hint.kind()) {
            case NONE, WAITING, GUESS, STILL_OPEN -> List.of();
            case CONTRADICTION ->
                findings.isStuck()
                        ? List.of(Action.PROOF)
                        : findings.hasCodesOfOtherRules()
                                ? List.of(Action.PROOF, Action.SUGGEST)
                                : List.of(Action.PROOF, Action.GO_ON);
            case WRONG_NOTE, UNPROVED_NOTE -> List.of(Action.REMOVE_NOTE, Action.KEEP_NOTE);
            case WHERE -> List.of(Action.SUGGEST, Action.SHOW);
            case STEP -> List.of(Action.NOTE, Action.NEXT);
            case END, NO_REASON ->
                findings.provesCheating()
                                || findings.reasoning().orElseThrow().steps().isEmpty()
                        ? List.of(Action.SUGGEST)
                        : List.of(Action.ALL_STEPS, Action.SUGGEST);
        };
    }

    /** In a puzzle the guess to try is the answer, so it comes only after the last step. */
    private Set<Action> unavailable() {
        Notes notes = now.saved().notes();
        if (hint.kind() == Hint.Kind.WHERE && game.isPuzzle()) {
            return Set.of(Action.SUGGEST);
        }
        boolean notable = hint.step()
                .filter(step -> !NoteFacts.with(notes, step.gives()).equals(notes))
                .isPresent();
        return notable ? Set.of() : Set.of(Action.NOTE);
    }

    private Stream<Fact> questions(Optional<Step> told) {
        return hint.kind() == Hint.Kind.WRONG_NOTE
                ? Stream.of(fact().opposite())
                : told.stream().flatMap(step -> step.given().stream());
    }
}
