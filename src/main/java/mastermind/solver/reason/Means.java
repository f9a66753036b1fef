package mastermind.solver.reason;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * This record says which rows and steps a chain may use.
 *
 * @param allows a further test that each direct step from those rows and techniques must pass
 * @param suppositions suppositions that were found earlier. They are tried again when the direct steps about colours,
 *     or those about places, run out.
 */
record Means(List<Integer> rows, Set<Technique> techniques, Predicate<Step> allows, List<Step> suppositions) {
    static Means ofRows(List<Integer> rows) {
        return new Means(rows, EnumSet.copyOf(Technique.DIRECT), step -> true, List.of());
    }

    /**
     * Returns means that allow only steps like the given ones, as {@link Step#isLike} defines it, together with
     * bookkeeping and clashes, which need no row.
     */
    static Means like(List<Step> steps) {
        Set<Technique> techniques = EnumSet.copyOf(Technique.BOOKKEEPING);
        techniques.add(Technique.CLASH);
        steps.forEach(step -> techniques.add(step.technique()));
        return new Means(
                        new Reasoning(steps).rows(),
                        techniques,
                        step -> step.rows().isEmpty() || steps.stream().anyMatch(step::isLike),
                        List.of())
                .withSuppositionsOf(steps);
    }

    Means withSuppositionsOf(List<Step> steps) {
        return new Means(
                rows,
                techniques,
                allows,
                steps.stream()
                        .filter(step -> step.technique() == Technique.SUPPOSE)
                        .toList());
    }

    Means without(Step spared) {
        return new Means(
                rows,
                techniques,
                allows.and(step -> !step.isLike(spared)),
                suppositions.stream().filter(step -> !step.isLike(spared)).toList());
    }

    Means within(Reach reach) {
        return new Means(
                rows,
                techniques.stream()
                        .filter(technique -> Reach.of(technique).isWithin(reach))
                        .collect(Collectors.toSet()),
                allows.and(step -> Reach.of(step).isWithin(reach)),
                Reach.SUPPOSING.isWithin(reach) ? suppositions : List.of());
    }
}
