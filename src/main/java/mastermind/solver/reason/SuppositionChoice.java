package mastermind.solver.reason;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import mastermind.rules.Fact;
import mastermind.rules.Position;

/**
 * This record chooses what to suppose when no direct step is left. It prefers a supposition that is easy to refute and
 * leaves little to do afterwards.
 */
record SuppositionChoice(Position position, List<Integer> rows, Known known, Goal goal, Allowance allowance) {
    /** At most this many of the easiest suppositions are followed up, to see how much each leaves to do. */
    private static final int MOST_COMPARED = 12;

    /**
     * These two figures estimate the effort that remains if another supposition must follow. The first is fixed, and
     * the second is scaled up by the share of facts that are still open.
     */
    private static final int EFFORT_OF_ANOTHER = 40;

    private static final int EFFORT_OF_THE_REST = 80;

    /**
     * Returns a supposition that proves an open fact. It first tries the facts that {@code isTrue} accepts, then facts
     * about the number of a colour's copies, and last a proof with two cases.
     */
    Optional<Step> toward(Predicate<Fact> isTrue) {
        return withoutCases(isTrue)
                .or(() -> mostUseful(known.openCounts().toList()))
                .or(() -> Suppose.withTwoCases(
                        refutation(), known.openFacts().filter(isTrue).toList()));
    }

    Optional<Step> withoutCases(Predicate<Fact> isTrue) {
        return mostUseful(known.openFacts().filter(isTrue).toList());
    }

    private Optional<Step> mostUseful(List<Fact> wanted) {
        Map<Step, Double> efforts = new LinkedHashMap<>();
        Suppose.easiest(refutation(), wanted).stream()
                .limit(MOST_COMPARED)
                .takeWhile(step -> efforts.isEmpty() || allowance.isAmple())
                .map(step -> Suppose.forLikeColours(step, wanted, position))
                .forEach(step -> efforts.put(step, step.effort() + effortAfter(step)));
        return efforts.entrySet().stream()
                .min(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .map(step -> Suppose.forLikeColours(shortened(step), wanted, position));
    }

    private double effortAfter(Step step) {
        Deduction after = new Deduction(position, known, Means.ofRows(rows), allowance);
        after.take(step);
        return after.reach(goal)
                .map(rest -> (double) Step.effortOf(rest) - step.effort())
                .orElseGet(() -> EFFORT_OF_ANOTHER
                        + EFFORT_OF_THE_REST
                                * (1
                                        + after.known.openFacts().count()
                                                / (1.0 + known.openFacts().count())));
    }

    private Step shortened(Step step) {
        Fact fact = step.gives().get(0);
        return allowance.isAmple()
                ? Suppose.step(
                                fact,
                                new Shortening(position, known.with(fact.opposite()), Goal.CONTRADICTION, allowance)
                                        .of(step.inner(), rows))
                        .orElse(step)
                : step;
    }

    private Refutation refutation() {
        return new Refutation(position, rows, known, allowance);
    }
}
