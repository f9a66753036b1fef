package mastermind.session.analysis;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.game.Game;
import mastermind.game.Maker;
import mastermind.game.Opponent;
import mastermind.game.RowHistory;
import mastermind.game.Turn;
import mastermind.rules.Code;
import mastermind.rules.Misreading;
import mastermind.rules.Position;
import mastermind.rules.RowIndex;
import mastermind.rules.Scoring;
import mastermind.rules.Secret;
import mastermind.solver.Knowledge;
import mastermind.solver.Verdict;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.count.Count;
import mastermind.solver.explain.Explainer;
import mastermind.solver.explain.Explanation;
import mastermind.solver.lies.Chances;
import mastermind.solver.lies.SlipRanking;
import mastermind.solver.reason.Reasoner;
import mastermind.solver.reason.Reasoning;
import mastermind.solver.reason.Step;
import mastermind.solver.search.Budget;
import mastermind.strategy.Adviser;
import mastermind.strategy.EvasiveMaker;
import mastermind.strategy.Grade;
import mastermind.strategy.Rating;
import mastermind.strategy.Suggestion;

/** One background run over a game's clues. The verdict is published first, so that no extra can delay it. */
public final class AnalysisRun {
    /** All that an analysis depends on. It has a secret only once the game is over, and the player has seen it. */
    public record Request(
            Position position,
            int lies,
            boolean rulesInDoubt,
            boolean playing,
            boolean wantsGuess,
            Optional<RowHistory> reviewed,
            Optional<Code> shownSecret,
            int liesInPlay,
            Optional<Opponent> maker) {
        public static Request of(Game game, int lies) {
            boolean over = game.isOver();
            boolean playerGuesses = game.playerGuesses();
            boolean ended = over
                    && !game.asksForTheLie()
                    && !game.isPuzzle()
                    && game.origin().lesson().isEmpty();
            return new Request(
                    game.position(),
                    over ? 0 : lies,
                    game.maker().isPerson(),
                    !over || game.isOpenToRepair(),
                    playerGuesses && !over && game.turn() != Turn.COMPUTER_COMPOSES,
                    ended && game.provedScoring().isEmpty() ? Optional.of(RowHistory.of(game)) : Optional.empty(),
                    game.knownSecret().filter(secret -> over && playerGuesses),
                    ended ? game.maker().lies() : 0,
                    game.maker().opponent());
        }
    }

    /** The verdict, and the stages of advice or explanation. */
    private static final int USUAL_PIECES = 6;

    /** The blacks alone say little, so on a large board that question may be a hard one. */
    private static final int MOST_STEPS_FOR_BLACKS = 100_000;

    private static final long MOST_CODES_TO_AWAIT_THE_CHAIN = 50_000;

    private final Position position;
    private final AnalysisCache cache;
    private final Budget budget;
    private final Consumer<Findings> publish;
    private final Map<Integer, Count> counts = new HashMap<>();

    private int pieces = 1;
    private int piecesDone;
    private Optional<Verdict> verdict = Optional.empty();
    private Optional<Knowledge> knowledge = Optional.empty();
    private Optional<Reasoning> reasoning = Optional.empty();
    private Optional<CodesLeft> codesLeft = Optional.empty();
    private Optional<Reasoning> proof = Optional.empty();
    private Hindsight hindsight = Hindsight.NONE;
    private Optional<Suggestion> suggestion = Optional.empty();
    private Optional<Explanation> explanation = Optional.empty();
    private Optional<LieFindings> lies = Optional.empty();

    private AnalysisRun(Position position, AnalysisCache cache, Budget budget, Consumer<Findings> publish) {
        this.position = position;
        this.cache = cache;
        this.budget = budget;
        this.publish = publish;
    }

    /** {@code counts} are those that are already known, as in {@link Findings}. */
    public static Findings run(
            Request request,
            Map<Integer, Count> counts,
            AnalysisCache cache,
            Budget budget,
            Consumer<Findings> publish) {
        AnalysisRun analysis = new AnalysisRun(request.position(), cache, budget, publish);
        analysis.counts.putAll(counts);
        return budget.attempt(() -> analysis.complete(request))
                .orElseGet(() -> analysis.findings(Findings.Progress.STOPPED));
    }

    private Findings complete(Request request) {
        verdict = Optional.of(
                Verdict.of(budget, () -> Candidates.of(position, budget).smallest()));

        pieces = USUAL_PIECES
                + position.size()
                + 1
                - counts.size()
                + (request.reviewed().isPresent() ? position.size() : 0);
        report();
        if (verdict.get() instanceof Verdict.Contradictory) {
            counts.put(position.size(), Count.exactly(0));
            if (request.playing()) {
                adviseDespiteLies(request);
            } else {
                explain();
            }
        } else if (request.lies() > 0) {
            adviseDespiteLies(request);
        } else {
            advise(request);
        }
        for (int rows = position.size(); rows >= 0; rows--) {
            count(rows);
        }
        request.reviewed().ifPresent(history -> review(history, request));
        return findings(Findings.Progress.DONE);
    }

    /** The last rows are the quickest to grade. */
    private void review(RowHistory history, Request request) {
        List<RowIndex> rows = history.clueRows();
        for (int clue = position.size() - 1; clue >= 0; clue--) {
            int graded = clue;
            cache.grade(history.through(rows.get(clue)), request.maker(), budget)
                    .map(grade -> grade.rated(rating -> followsTheAdvice(grade, request.liesInPlay())
                                    || (request.rulesInDoubt() && wasBestByTheUsualRule(grade))
                            ? rating.approved()
                            : rating))
                    .ifPresent(grade -> hindsight = hindsight.with(graded, grade));
            report();
        }
        request.shownSecret()
                .filter(position.known()::areTrueOf)
                .ifPresent(code -> hindsight = new Hindsight(
                        hindsight.grades(),
                        cache.guessesFor(
                                new Secret(
                                        code, position.scoredFor(code).rules().scoring()),
                                position.first(0).under(position.rules().board()),
                                budget)));
    }

    private boolean followsTheAdvice(Grade grade, int lies) {
        return grade.shortfall() > 0
                && Math.max(lies, grade.rating().lies()) > 0
                && cache.advisedDespite(grade.before(), lies, budget)
                        .equals(Optional.of(grade.clue().guess()));
    }

    /** A person's own rule may have come to light only later, and until then the advice went by the standard. */
    private boolean wasBestByTheUsualRule(Grade grade) {
        return grade.shortfall() > 0
                && Scoring.STANDARD
                        .applyTo(grade.before())
                        .flatMap(usual -> cache.rater(usual, Optional.empty(), budget))
                        .map(rater -> rater.rate(grade.clue().guess(), budget))
                        .filter(rating -> rating.lies() == 0 && rating.quality() == Rating.Quality.BEST)
                        .isPresent();
    }

    private void explain() {
        Explanation outline = Explainer.outline(position, budget);
        explanation = Optional.of(outline);
        report();
        explanation = Optional.of(Explainer.completed(outline, position, budget));
        report();
        proof = Optional.of(Reasoner.proof(position, outline.conflict(), budget));
        report();
    }

    private void advise(Request request) {
        // On a small board the shortest chain comes so soon that a hint need not start with another.
        reasoning = position.rules().hasAtMost(MOST_CODES_TO_AWAIT_THE_CHAIN)
                ? Optional.empty()
                : Optional.of(Reasoner.firstSteps(position, budget));
        count(position.size());
        knowledge = Candidates.of(position, budget).knowledge();
        report();
        if (request.wantsGuess()) {
            // The search for a win in time may take a second, and a hint must not wait for that.
            if (position.triesLeft().isPresent()) {
                reason();
            }
            boolean dodged = request.maker().equals(Optional.of(Maker.EVASIVE));
            suggestion = cache.bestGuess(dodged ? EvasiveMaker.withNoTryToSpare(position, budget) : position, budget);
            report();
        }
        reason();
        codesLeft = Optional.of(CodesLeft.of(position, budget));
        report();
    }

    private void reason() {
        if (reasoning.filter(Reasoning::complete).isEmpty()) {
            reasoning = knowledge.map(known -> Reasoner.towards(known, position, budget));
            report();
        }
    }

    private void adviseDespiteLies(Request request) {
        Optional<Candidates> nearest = Candidates.withFewestLies(position.withLies(request.lies()), budget);
        Optional<Candidates> toPlayOn = nearest.map(Candidates::toPlayOn);
        Chances chances = toPlayOn.map(Chances::of).orElse(Chances.none(position));
        boolean contradicts = verdict.orElseThrow() instanceof Verdict.Contradictory;
        Optional<SlipRanking> ranking =
                contradicts ? Optional.of(SlipRanking.of(chances, request.rulesInDoubt(), budget)) : Optional.empty();
        LieFindings found = LieFindings.of(
                chances,
                ranking,
                request.rulesInDoubt() && ranking.filter(this::leavesTheBlacks).isPresent());
        lies = Optional.of(found);
        report();
        if (request.wantsGuess()) {
            suggestion = ranking.filter(SlipRanking::hasCodesOfOtherRules)
                    .map(causes -> Adviser.despite(causes, position, budget))
                    .orElseGet(() -> toPlayOn.flatMap(some -> cache.bestGuess(chances, budget)));
            report();
        }
        if (contradicts) {
            explain();
        }
        if (toPlayOn.isEmpty()) {
            return;
        }
        Candidates candidates = toPlayOn.get();
        // The computer always admits a win.
        Count count = chances.whole()
                ? Count.exactly((request.rulesInDoubt() ? chances.all() : chances.toPlay()).size())
                : candidates.count();
        lies = Optional.of(found.with(count, candidates.smallestToPlay()));
        report();
        // What only the slips would settle must not be shown as known while another rule is likelier.
        Optional<Position> likelier = ranking.flatMap(SlipRanking::leadingFix)
                .flatMap(fix -> fix.fix().applyTo(position));
        knowledge = Stream.concat(Stream.of(candidates), likelier.stream().map(fixed -> Candidates.of(fixed, budget)))
                .flatMap(each -> each.knowledge().stream())
                .reduce(Knowledge::or);
        report();
        reasoning = Optional.of(
                contradicts
                        ? Reasoner.despiteOneOf(
                                likelier.isPresent() || found.allowed() > 1 ? List.of() : suspects(), position, budget)
                        : sureStepsFirst(request.lies()));
        report();
    }

    /** While the rows agree, the steps that hold whichever is wrong are followed by those that take them all as true. */
    private Reasoning sureStepsFirst(int allowed) {
        List<Step> sure = Reasoner.despiteOneOf(
                        IntStream.range(0, allowed == 1 ? position.size() : 0)
                                .boxed()
                                .toList(),
                        position,
                        budget)
                .steps();
        Reasoning trusting = Reasoner.onwardsFrom(
                sure.stream().flatMap(step -> step.gives().stream()).toList(),
                Candidates.of(position, budget).knowledge().orElseThrow(),
                position,
                budget);
        return new Reasoning(
                Stream.concat(sure.stream(), trusting.steps().stream()).toList(), trusting.others(), true);
    }

    /** Whether neither one slip nor another rule explains the rows, and their blacks agree. */
    private boolean leavesTheBlacks(SlipRanking ranking) {
        Budget own = budget.atMost(MOST_STEPS_FOR_BLACKS);
        return ranking.ruleFixes().isEmpty()
                && ranking.causes().stream()
                        .limit(1)
                        .allMatch(cause -> cause.repairs().size() > 1)
                && Misreading.BLACKS_ALONE
                        .applyTo(position)
                        .flatMap(blacks -> own.attempt(() -> Explainer.blacksFit(position, own)))
                        .orElse(false);
    }

    /** If just one row is wrong, it is one of the suspects. */
    private List<Integer> suspects() {
        return explanation.orElseThrow().suspects().stream()
                .map(Explanation.Suspect::row)
                .toList();
    }

    private void count(int rows) {
        if (!counts.containsKey(rows)) {
            counts.put(
                    rows,
                    cache.count(position.first(rows).under(position.rules().board()), budget));
            report();
        }
    }

    private void report() {
        budget.check();
        piecesDone = Math.min(piecesDone + 1, pieces - 1);
        publish.accept(findings(Findings.Progress.WORKING));
    }

    private Findings findings(Findings.Progress progress) {
        return new Findings(
                verdict,
                Map.copyOf(counts),
                knowledge,
                reasoning,
                codesLeft,
                suggestion,
                explanation,
                proof,
                lies,
                hindsight,
                progress,
                piecesDone / (double) pieces);
    }
}
