package mastermind.session.analysis;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import mastermind.analysis.AnalysisCache;
import mastermind.analysis.CodesLeft;
import mastermind.analysis.Hindsight;
import mastermind.analysis.PlayOn;
import mastermind.game.Game;
import mastermind.game.Mode;
import mastermind.game.Turn;
import mastermind.rules.Position;
import mastermind.solver.Verdict;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.explain.Explainer;
import mastermind.solver.explain.Explanation;
import mastermind.solver.lies.Diagnosis;
import mastermind.solver.lies.Luck;
import mastermind.solver.reason.Reasoner;
import mastermind.solver.reason.Reasoning;
import mastermind.solver.search.Budget;
import mastermind.strategy.EvasiveMaker;

/**
 * This class is one background run over a game's clues. It publishes the verdict first, so that nothing else can delay
 * it.
 */
public final class AnalysisRun {
    /**
     * A request holds all that an analysis depends on. It has no secret that the player may not see.
     *
     * @param lies how many wrong rows to allow for before any has shown
     * @param playing whether the player may still go on, or look for a wrong row
     * @param revealed the game, once a person has shown its secret
     * @param audited the games whose luck is to be weighed, with this one last
     * @param reviewed the game, once it is one that gets a review
     */
    public record Request(
            Position position,
            int lies,
            boolean byAPerson,
            boolean dodged,
            boolean playing,
            boolean wantsGuess,
            Optional<Game> revealed,
            List<Position> audited,
            Optional<Game> reviewed) {
        /** {@code earlier} holds the games that were played against the present opponent in Assist. */
        public static Request of(Game game, int lies, List<Game> earlier) {
            boolean over = game.isOver();
            boolean reviewed = over
                    && game.mode() == Mode.BREAK
                    && game.playerGuesses()
                    && !game.asksForTheLie()
                    && game.origin().lesson().isEmpty();
            boolean shown = game.maker().isPerson() && game.knownSecret().isPresent();
            Stream<Game> audited = game.isFairAssistGame()
                    ? Stream.concat(earlier.stream(), Stream.of(game))
                    : Stream.of(game).filter(any -> reviewed && game.maker().dodges());
            return new Request(
                    game.position(),
                    over ? 0 : lies,
                    game.maker().isPerson(),
                    game.maker().dodges(),
                    !over || game.isOpenToRepair(),
                    game.playerGuesses() && !over && game.turn() != Turn.COMPUTER_COMPOSES,
                    Optional.of(game).filter(any -> shown),
                    audited.map(Game::position).toList(),
                    Optional.of(game).filter(any -> reviewed));
        }
    }

    /**
     * On a board with at most so many codes, the shortest chain of steps comes so soon that a hint need not start with
     * another.
     */
    private static final long MOST_CODES_TO_AWAIT_THE_CHAIN = 50_000;

    private final Findings found = new Findings();
    private final Request request;
    private final Position position;
    private final AnalysisCache cache;
    private final Budget budget;
    private final Consumer<Findings> publish;

    public AnalysisRun(Request request, AnalysisCache cache, Budget budget, Consumer<Findings> publish) {
        this.request = request;
        this.cache = cache;
        this.budget = budget;
        this.publish = publish;
        position = request.position();
    }

    /** Returns the final findings, or those that were reached before the run was cancelled. */
    public Findings run() {
        return found.with(budget.attempt(this::complete).orElse(Findings.Status.STOPPED));
    }

    private Findings.Status complete() {
        Verdict verdict =
                Verdict.of(budget, () -> Candidates.of(position, budget).smallest());
        found.verdict = Optional.of(verdict);
        found.smallest = verdict.match(Optional::of, Optional::empty, Optional::empty);
        report();
        request.revealed()
                .ifPresent(game ->
                        found.diagnosis = Diagnosis.given(game.knownSecret().orElseThrow(), game.asScored(), budget));
        found.luck = request.audited().stream()
                .flatMap(game -> cache.luck(game, budget).stream())
                .reduce(Luck::and);
        report();
        if (!found.provesCheating() && request.lies() == 0) {
            advise();
        } else if (request.playing()) {
            playOn();
        } else {
            explain();
        }
        request.reviewed()
                .ifPresent(game -> found.hindsight = Hindsight.of(game, cache, budget, graded -> {
                    found.hindsight = graded;
                    report();
                }));
        return Findings.Status.DONE;
    }

    private void advise() {
        if (!position.rules().hasAtMost(MOST_CODES_TO_AWAIT_THE_CHAIN)) {
            found.reasoning = Optional.of(Reasoner.firstSteps(position, budget));
        }
        found.count = Optional.of(cache.count(position.under(position.rules().board()), budget));
        report();
        found.knowledge = Candidates.of(position, budget).knowledge();
        report();
        if (request.wantsGuess()) {
            // The search for a win in time may take a second, and a hint must not wait for that.
            if (position.triesLeft().isPresent()) {
                reason();
            }
            found.suggestion = cache.bestGuess(
                    request.dodged() ? EvasiveMaker.withNoTryToSpare(position, budget) : position, budget);
            report();
        }
        reason();
        found.codesLeft = Optional.of(CodesLeft.of(position, budget));
        report();
    }

    private void reason() {
        if (found.reasoning.filter(Reasoning::complete).isEmpty()) {
            found.reasoning = found.knowledge.map(known -> Reasoner.towards(known, position, budget));
            report();
        }
    }

    private void playOn() {
        PlayOn playOn = new PlayOn(position, request.lies(), request.byAPerson(), budget);
        found.lies = Optional.of(playOn.findings());
        if (request.byAPerson() && request.revealed().isEmpty()) {
            found.diagnosis = found.ranking().map(ranking -> Diagnosis.of(ranking, position, budget));
        }
        report();
        if (request.wantsGuess()) {
            found.suggestion = playOn.suggestion(cache);
            report();
        }
        if (found.provesCheating()) {
            explain();
        }
        found.count = playOn.count();
        found.smallest = playOn.smallest();
        report();
        found.knowledge = playOn.knowledge();
        report();
        found.reasoning = playOn.reasoning(found.explanation);
    }

    private void explain() {
        Explanation outline = Explainer.outline(position, budget);
        found.explanation = Optional.of(outline);
        report();
        found.explanation = Optional.of(Explainer.completed(outline, position, budget));
        report();
        found.proof = Optional.of(Reasoner.proof(position, outline.conflict(), budget));
        report();
    }

    private void report() {
        budget.check();
        publish.accept(found.with(Findings.Status.WORKING));
    }
}
