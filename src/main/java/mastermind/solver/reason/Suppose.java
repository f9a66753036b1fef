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

/** This technique proves a fact by assuming its opposite and reaching a contradiction in a few steps. */
final class Suppose {
    private static final int MOST_STEPS = 7;

    private static final int MOST_ROUNDS = 10;

    /** After the first proof is found, the other facts get this many more rounds. */
    private static final int MORE_ROUNDS = 2;

    /**
     * A second supposition within the first must be refuted in this many rounds, and the contradiction after it must be
     * reached in as many again.
     */
    private static final int MOST_STEPS_OF_A_CASE = 5;

    private Suppose() {}

    /**
     * Returns suppositions that prove wanted facts by direct steps, the easiest first. All the facts are tried
     * together, one round at a time, and the search stops {@link #MORE_ROUNDS} rounds after the first proof.
     */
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

    /**
     * Returns a supposition for the first wanted fact that can be proved with two cases. A second supposition within
     * the first refutes one case, and direct steps then refute the other.
     */
    static Optional<Step> withTwoCases(Refutation start, List<Fact> wanted) {
        return wanted.stream()
                .takeWhile(fact -> !start.isStuck())
                .map(fact -> withTwoCases(start, fact))
                .flatMap(Optional::stream)
                .findFirst();
    }

    /**
     * Returns the supposition, extended to the wanted facts that rule out another colour in the same way. Colours that
     * neither its rows nor its given facts mention are interchangeable, so a proof for one of them holds for each.
     */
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

    /** Returns the proofs that finish a stuck refutation with one supposition and a few more direct steps. */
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

    /**
     * Returns the step that proves the fact from a refutation of its opposite, or nothing if that proof is too long for
     * a person to follow.
     */
    static Optional<Step> step(Fact fact, List<Step> proof) {
        return Optional.of(Step.over(Technique.SUPPOSE, proof, List.of(fact.opposite()), List.of(fact), List.of()))
                .filter(step -> step.length() <= MOST_STEPS);
    }
}
