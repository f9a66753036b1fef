package mastermind.solver.reason;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import mastermind.rules.Fact;
import mastermind.rules.Position;

/** Assumes the opposite of a fact, and reaches a contradiction in a few steps. */
final class Suppose {
    private static final int MOST_STEPS = 7;

    private static final int MOST_ROUNDS = 10;

    /** After the first proof is found, the other facts get so many more rounds. */
    private static final int MORE_ROUNDS = 2;

    /** A second supposition within the first must be settled in so many steps, and so must the rest after it. */
    private static final int MOST_STEPS_OF_A_CASE = 5;

    private Suppose() {}

    /** Those of the wanted facts that have the shallowest such proofs by direct steps, the easiest first. */
    static List<Step> easiest(Refutation start, List<Fact> wanted) {
        Map<Fact, Refutation> tries = new LinkedHashMap<>();
        wanted.stream()
                .takeWhile(fact -> !start.isStuck())
                .forEach(fact -> tries.put(fact, start.supposing(fact.opposite())));
        List<Step> found = new ArrayList<>();
        for (int round = 1, last = MOST_ROUNDS; round <= last; round++) {
            tries.forEach((fact, attempt) ->
                    attempt.nextRound().flatMap(proof -> step(fact, proof)).ifPresent(found::add));
            tries.values().removeIf(Refutation::isStuck);
            last = found.isEmpty() ? last : Math.min(last, round + MORE_ROUNDS);
        }
        return found.stream()
                .sorted(Comparator.comparingInt(Step::effort)
                        .thenComparingInt(step -> wanted.indexOf(step.gives().get(0))))
                .toList();
    }

    /** As {@link #easiest}, where the way to the contradiction forks once: one case is refuted, and then the other. */
    static Optional<Step> withTwoCases(Refutation start, List<Fact> wanted) {
        return wanted.stream()
                .takeWhile(fact -> !start.isStuck())
                .map(fact -> withTwoCases(start, fact))
                .flatMap(Optional::stream)
                .findFirst();
    }

    /** Colours that neither its rows nor its givens mention can stand in for each other, so the step holds of each. */
    static Step forLikeColours(Step step, List<Fact> wanted, Position position) {
        IntPredicate unmentioned = colour -> step.given().stream().noneMatch(fact -> fact.colour() == colour)
                && step.rows().stream()
                        .allMatch(row -> position.row(row).guess().count(colour) == 0);
        Fact proved = step.gives().get(0);
        Stream<Fact> alike = wanted.stream()
                .filter(fact -> unmentioned.test(proved.colour()) && unmentioned.test(fact.colour()))
                .filter(fact -> proved.equals(new Fact(fact.kind(), proved.colour(), fact.slot(), fact.copies())))
                .filter(fact -> fact.kind() == Fact.Kind.LACKS || fact.isOut());
        return new Step(
                Technique.SUPPOSE,
                step.rows(),
                step.given(),
                Stream.concat(Stream.of(proved), alike).distinct().toList(),
                List.of(),
                step.inner(),
                List.of());
    }

    private static Optional<Step> withTwoCases(Refutation start, Fact fact) {
        Refutation fork = start.supposing(fact.opposite());
        if (fork.within(MOST_ROUNDS).isPresent()) {
            return Optional.empty();
        }
        return refutationsByCases(fork)
                .flatMap(proof -> step(fact, proof).stream())
                .min(Comparator.comparingInt(Step::effort));
    }

    /** The ways in which one supposition and a few more steps finish a refutation that is stuck. */
    static Stream<List<Step>> refutationsByCases(Refutation fork) {
        return fork.openFacts()
                .flatMap(
                        rest -> fork
                                .supposing(rest.opposite())
                                .within(MOST_STEPS_OF_A_CASE)
                                .flatMap(proof -> step(rest, proof))
                                .stream())
                .flatMap(first -> fork.after(first).within(MOST_STEPS_OF_A_CASE).stream());
    }

    /** Empty if the proof is too long to be called a reason. */
    static Optional<Step> step(Fact fact, List<Step> proof) {
        return Optional.of(Step.over(Technique.SUPPOSE, proof, List.of(fact.opposite()), List.of(fact), List.of()))
                .filter(step -> step.length() <= MOST_STEPS);
    }
}
