package mastermind.solver.reason;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import mastermind.rules.Fact;

/** Leaves out of a chain what nothing later needs. */
final class NeededSteps {
    private NeededSteps() {}

    static List<Step> forContradiction(List<Step> earlier, Step last) {
        return Stream.concat(of(earlier, last.given(), fact -> false).stream(), Stream.of(last))
                .toList();
    }

    /** Each step gives only what is needed by a later one, or worth telling for its own sake. */
    static List<Step> of(List<Step> steps, List<Fact> goals, Predicate<Fact> worthTelling) {
        Set<Fact> needed = new HashSet<>(goals);
        Deque<Step> kept = new ArrayDeque<>();
        for (int at = steps.size() - 1; at >= 0; at--) {
            Step step = steps.get(at);
            List<Fact> gives = step.gives().stream()
                    .filter(fact -> needed.remove(fact) || worthTelling.test(fact))
                    .toList();
            if (!gives.isEmpty()) {
                kept.addFirst(step.giving(gives));
                needed.addAll(step.given());
            }
        }
        return List.copyOf(kept);
    }
}
