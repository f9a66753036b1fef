package mastermind.session.analysis;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import mastermind.game.Game;
import mastermind.game.Mode;
import mastermind.rules.Clues;
import mastermind.solver.Knowledge;
import mastermind.solver.Verdict;
import mastermind.solver.count.Count;
import mastermind.solver.explain.Explainer;
import mastermind.solver.explain.Explanation;
import mastermind.solver.lies.Candidates;
import mastermind.solver.lies.LieCounter;
import mastermind.solver.lies.LieSolver;
import mastermind.solver.lies.SlipRanking;
import mastermind.solver.reason.Deduction;
import mastermind.solver.search.Budget;
import mastermind.strategy.Adviser;
import mastermind.strategy.Grade;
import mastermind.strategy.Suggestion;

/** One background run over a game's clues. The verdict is published first, so that no extra can delay it. */
public final class AnalysisRun {
    /** All that an analysis depends on. It holds no secret. */
    public record Request(
            Clues clues, int lies, boolean playing, boolean wantsGuess, boolean wantsDeduction, boolean wantsReview) {
        /** A review takes the rows at their word, which would misjudge a player who rightly played through a lie. */
        public static Request of(Game game, int lies) {
            Mode mode = game.mode();
            boolean playerGuesses = mode.playerGuesses() && !game.isOver();
            boolean throughLie = mode.lies() > 0 || game.hasMisScoredClue();
            return new Request(
                    game.clues(),
                    game.isOver() ? 0 : lies,
                    !game.isOver(),
                    playerGuesses,
                    playerGuesses && mode.hidesHints(),
                    game.isOver() && !throughLie);
        }
    }

    /** The verdict, and two or three stages of advice or explanation. */
    private static final int USUAL_PIECES = 4;

    private final Clues clues;
    private final AnalysisCache cache;
    private final Budget budget;
    private final Consumer<Findings> publish;
    private final Map<Integer, Count> counts = new HashMap<>();
    private final Map<Integer, Grade> grades = new HashMap<>();
    private int pieces = 1;
    private int piecesDone;
    private Optional<Verdict> verdict = Optional.empty();
    private Optional<Knowledge> knowledge = Optional.empty();
    private Optional<Deduction> deduction = Optional.empty();
    private Optional<Suggestion> suggestion = Optional.empty();
    private Optional<Explanation> explanation = Optional.empty();
    private Optional<LieFindings> lies = Optional.empty();

    private AnalysisRun(Clues clues, AnalysisCache cache, Budget budget, Consumer<Findings> publish) {
        this.clues = clues;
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
        AnalysisRun analysis = new AnalysisRun(request.clues(), cache, budget, publish);
        analysis.counts.putAll(counts);
        return budget.attempt(() -> analysis.complete(request))
                .orElseGet(() -> analysis.findings(Findings.Progress.STOPPED));
    }

    private Findings complete(Request request) {
        verdict = Optional.of(Verdict.of(budget, () -> Adviser.smallest(clues, 0, budget)));

        pieces = USUAL_PIECES + clues.size() + 1 - counts.size() + (request.wantsReview() ? clues.size() : 0);
        report();
        if (verdict.get() instanceof Verdict.Contradictory) {
            counts.put(clues.size(), Count.exactly(0));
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
        for (int rows = clues.size(); rows >= 0; rows--) {
            count(rows);
        }
        // The last rows are the quickest to grade.
        for (int clue = clues.size() - 1; request.wantsReview() && clue >= 0; clue--) {
            int graded = clue;
            cache.grade(clues.first(clue + 1), budget).ifPresent(grade -> grades.put(graded, grade));
            report();
        }
        return findings(Findings.Progress.DONE);
    }

    private void explain() {
        Consumer<Explanation> show = stage -> {
            explanation = Optional.of(stage);
            report();
        };
        show.accept(Explainer.explain(clues, budget, show));
    }

    private void advise(Request request) {
        count(clues.size());
        deduce(Knowledge.of(clues, budget), 0, request);
        if (request.wantsGuess()) {
            suggestion = cache.bestGuess(clues, budget);
            report();
        }
    }

    private void adviseDespiteLies(Request request) {
        OptionalInt fewest = LieSolver.fewestWrongRows(clues, budget);
        if (fewest.isEmpty()) {
            lies = Optional.of(LieFindings.TOO_MANY);
            explain();
            return;
        }
        Candidates nearest = Candidates.of(clues, Math.max(fewest.getAsInt(), request.lies()), budget);
        Optional<SlipRanking> ranking = Optional.of(nearest)
                .filter(each -> each.lies() == fewest.getAsInt())
                .map(each -> SlipRanking.of(each, budget));
        Candidates candidates = nearest.toPlayOn(budget);
        LieFindings found = LieFindings.of(fewest.getAsInt(), ranking, candidates);
        lies = Optional.of(found);
        report();
        if (request.wantsGuess()) {
            suggestion = cache.bestGuess(candidates, budget);
            report();
        }
        if (ranking.isPresent()) {
            explain();
        }
        Count count = candidates.whole()
                ? Count.exactly(candidates.all().size())
                : LieCounter.count(clues, found.allowed(), budget);
        lies = Optional.of(found.with(count, Adviser.smallest(clues, found.allowed(), budget)));
        report();

        deduce(LieSolver.knowledge(clues, found.allowed(), budget), found.allowed(), request);
    }

    private void deduce(Optional<Knowledge> known, int allowed, Request request) {
        deduction = known.filter(each -> request.wantsDeduction())
                .flatMap(each -> Deduction.find(clues, allowed, each, budget));
        knowledge = known;
        report();
    }

    private void count(int rows) {
        if (!counts.containsKey(rows)) {
            counts.put(rows, cache.count(clues.first(rows), budget));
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
                deduction,
                suggestion,
                explanation,
                lies,
                Map.copyOf(grades),
                progress,
                piecesDone / (double) pieces);
    }
}
