package mastermind.solver.reason;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mastermind.rules.Fact;
import mastermind.rules.Position;
import mastermind.rules.Rules;

/** A chain of steps. It is {@code complete} if it reaches the contradiction, or all that the rows say of each slot. */
public record Reasoning(List<Step> steps, boolean complete) {
    public Reasoning {
        steps = List.copyOf(steps);
    }

    /** The first step after which the fact is plain. A colour that is out only because it has no slot left gets a step of its own. */
    public Optional<Step> stepFor(Fact fact, Rules rules) {
        Known known = new Known(rules);
        steps.forEach(step -> step.gives().forEach(known::add));
        return Stream.concat(steps.stream(), LastSlot.in(new Situation(Position.none(rules), List.of(), known)))
                .filter(step -> step.gives().stream().anyMatch(given -> given.implies(fact)))
                .findFirst();
    }

    public boolean uses(Technique technique) {
        return steps.stream().anyMatch(step -> step.technique() == technique);
    }

    public List<Integer> rows() {
        return steps.stream()
                .flatMap(step -> step.rows().stream())
                .distinct()
                .sorted()
                .toList();
    }
}
