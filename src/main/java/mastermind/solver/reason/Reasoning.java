package mastermind.solver.reason;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mastermind.rules.Fact;
import mastermind.rules.Position;
import mastermind.rules.Rules;

/**
 * This record holds a chain of steps.
 *
 * @param others all the steps that were taken on the way. They answer "Why?" for a fact that the chain itself does not
 *     need.
 * @param complete whether this chain is final, so that no later chain will say more
 */
public record Reasoning(List<Step> steps, List<Step> others, boolean complete) {
    Reasoning(List<Step> steps) {
        this(List.copyOf(steps), List.of(), true);
    }

    static Reasoning of(List<Step> needed, Deduction found, boolean complete) {
        return new Reasoning(List.copyOf(NeededSteps.folded(needed)), found.taken(), complete);
    }

    /**
     * Returns the step that gives the fact, or else one that gives a fact which implies it. A colour that is out only
     * because it has no slot left gets a new step of its own.
     */
    public Optional<Step> stepFor(Fact fact, Rules rules) {
        Known known = new Known(rules);
        steps.forEach(step -> step.gives().forEach(known::add));
        Stream<Step> implying = Stream.of(
                        others.stream(),
                        steps.stream(),
                        LastSlot.in(new Situation(Position.none(rules), List.of(), known)))
                .flatMap(some -> some)
                .filter(step -> step.gives().stream().anyMatch(given -> given.implies(fact)));
        return Stream.concat(steps.stream().filter(step -> step.gives().contains(fact)), implying)
                .findFirst();
    }

    public Reach reach() {
        return Reach.of(steps);
    }

    public boolean uses(Technique technique) {
        return steps.stream().flatMap(step -> step.parts().stream()).anyMatch(step -> step.technique() == technique);
    }

    public List<Integer> rows() {
        return steps.stream()
                .flatMap(step -> step.rows().stream())
                .distinct()
                .sorted()
                .toList();
    }
}
