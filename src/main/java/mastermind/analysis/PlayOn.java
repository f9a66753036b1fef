package mastermind.analysis;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Code;
import mastermind.rules.Misreading;
import mastermind.rules.Position;
import mastermind.solver.Knowledge;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.count.Count;
import mastermind.solver.explain.Explainer;
import mastermind.solver.explain.Explanation;
import mastermind.solver.lies.CauseRanking;
import mastermind.solver.lies.Chances;
import mastermind.solver.reason.Reasoner;
import mastermind.solver.reason.Reasoning;
import mastermind.solver.reason.Step;
import mastermind.solver.search.Budget;
import mastermind.strategy.Adviser;
import mastermind.strategy.Suggestion;

/** This class works out how to play on where some rows may be wrong, or where no code fits them all. */
public final class PlayOn {
    private static final int MOST_CODES_SHOWN = 12;

    /** The blacks alone say little, so on a large board it may be hard to tell whether they agree. */
    private static final int MOST_STEPS_FOR_BLACKS = 100_000;

    private final Position position;
    private final boolean byAPerson;
    private final Budget budget;
    private final Optional<Candidates> candidates;
    private final Chances chances;
    private final Optional<CauseRanking> ranking;

    /**
     * It allows for so many wrong rows, or for as many more as it takes. Only a person may also have scored by another
     * rule, or changed the secret.
     */
    public PlayOn(Position position, int lies, boolean byAPerson, Budget budget) {
        this.position = position;
        this.byAPerson = byAPerson;
        this.budget = budget;
        chances = Chances.nearest(position.withLies(lies), budget);
        candidates =
                chances.all().isEmpty() ? Optional.empty() : Optional.of(Candidates.of(chances.position(), budget));
        ranking = Candidates.of(position, budget).any().isEmpty()
                ? Optional.of(CauseRanking.of(chances, byAPerson, budget))
                : Optional.empty();
    }

    public LieFindings findings() {
        boolean listed = ranking.map(found -> !found.sampled()).orElse(chances.whole());
        Map<Code, Double> byCode = ranking.map(CauseRanking::codes).orElse(chances.all()).stream()
                .filter(likely -> listed && (byAPerson || !position.missed(likely.code())))
                .collect(Collectors.toMap(
                        Chances.Likely::code, Chances.Likely::chance, Double::sum, LinkedHashMap::new));
        return new LieFindings(
                chances.position().lies(),
                ranking,
                byCode.entrySet().stream()
                        .sorted(Map.Entry.<Code, Double>comparingByValue().reversed())
                        .limit(MOST_CODES_SHOWN)
                        .toList(),
                byAPerson && ranking.filter(this::leavesTheBlacks).isPresent());
    }

    /** Returns a guess that is good under every explanation, or nothing if none explains the rows. */
    public Optional<Suggestion> suggestion(AnalysisCache cache) {
        return ranking.filter(causes -> byAPerson)
                .map(causes -> Adviser.despite(causes, position, budget))
                .orElseGet(() -> candidates.flatMap(some -> cache.bestGuess(chances, budget)));
    }

    /** Counts the codes. The computer always admits a win, so against it a code that was played in vain is left out. */
    public Optional<Count> count() {
        return candidates.map(some ->
                chances.whole() ? Count.exactly((byAPerson ? chances.all() : chances.toPlay()).size()) : some.count());
    }

    public Optional<Code> smallest() {
        return candidates.flatMap(Candidates::smallestToPlay);
    }

    /**
     * Returns what holds of every code. While another cause is likelier than a slip, it must hold under that cause too.
     */
    public Optional<Knowledge> knowledge() {
        return candidates.flatMap(some -> Stream.concat(
                        Stream.of(some), underLikelierCause().stream().map(fixed -> Candidates.of(fixed, budget)))
                .flatMap(each -> each.knowledge().stream())
                .reduce(Knowledge::or));
    }

    /**
     * Returns the steps that hold whichever row is wrong. The explanation of a contradiction names the rows that may
     * be.
     */
    public Optional<Reasoning> reasoning(Optional<Explanation> explanation) {
        boolean oneSlip = underLikelierCause().isEmpty() && chances.position().lies() == 1;
        return candidates.map(some -> explanation
                .map(found -> Reasoner.despiteOneOf(
                        oneSlip
                                ? found.suspects().stream()
                                        .map(Explanation.Suspect::row)
                                        .toList()
                                : List.of(),
                        position,
                        budget))
                .orElseGet(() -> sureStepsFirst(oneSlip)));
    }

    private Optional<Position> underLikelierCause() {
        return ranking.flatMap(CauseRanking::leadingFix)
                .flatMap(fix -> fix.fix().applyTo(position))
                .or(() -> ranking.flatMap(CauseRanking::leadingChange)
                        .map(change -> change.where().after().rows()));
    }

    /**
     * While the rows agree, the steps that hold whichever is wrong are followed by those that take them all as true.
     */
    private Reasoning sureStepsFirst(boolean oneSlip) {
        List<Step> sure = Reasoner.despiteOneOf(
                        IntStream.range(0, oneSlip ? position.size() : 0)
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

    /** Returns whether neither one slip nor another rule explains the rows, and their blacks agree. */
    private boolean leavesTheBlacks(CauseRanking causes) {
        Budget own = budget.atMost(MOST_STEPS_FOR_BLACKS);
        return causes.ruleFixes().isEmpty()
                && causes.leadingChange().isEmpty()
                && causes.slips().stream()
                        .limit(1)
                        .allMatch(cause -> cause.repairs().size() > 1)
                && Misreading.BLACKS_ALONE
                        .applyTo(position)
                        .flatMap(blacks -> own.attempt(() -> Explainer.blacksFit(position, own)))
                        .orElse(false);
    }
}
