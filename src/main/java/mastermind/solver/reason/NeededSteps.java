package mastermind.solver.reason;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import mastermind.rules.Fact;

/**
 * This class removes from a chain the steps that nothing later needs, and folds bookkeeping steps into the steps that
 * cause them.
 */
final class NeededSteps {
    /** At most this many bookkeeping steps are folded into one step, because more cannot be checked at a glance. */
    private static final int MOST_FOLDED = 3;

    private NeededSteps() {}

    static List<Step> forContradiction(List<Step> earlier, Step last) {
        return Stream.concat(of(earlier, last.given()).stream(), Stream.of(last))
                .toList();
    }

    /**
     * Returns the steps that the goals depend on, in their order. Each direct step is cut down to give only goals and
     * facts that a later step needs.
     */
    static List<Step> of(List<Step> steps, List<Fact> goals) {
        Set<Fact> needed = new HashSet<>(goals);
        Deque<Step> kept = new ArrayDeque<>();
        for (int at = steps.size() - 1; at >= 0; at--) {
            Step step = steps.get(at);
            List<Fact> gives = step.gives().stream().filter(needed::remove).toList();
            if (!gives.isEmpty()) {
                kept.addFirst(step.giving(gives));
                needed.addAll(step.given());
            }
        }
        return List.copyOf(kept);
    }

    static List<Step> folded(List<Step> steps) {
        List<Step> folded = new ArrayList<>();
        for (Step step : steps) {
            int last = folded.size() - 1;
            if (last >= 0 && followsAtAGlance(step, folded.get(last))) {
                folded.set(last, folded.get(last).followedBy(step));
            } else {
                folded.add(step.withInner(folded(step.inner())));
            }
        }
        return folded;
    }

    private static boolean followsAtAGlance(Step step, Step cause) {
        return Technique.BOOKKEEPING.contains(step.technique())
                && cause.parts().size() <= MOST_FOLDED
                && Reach.of(cause).isWithin(step.isContradiction() ? Reach.DIRECT : Reach.SUPPOSING)
                && step.given().stream().anyMatch(cause.gives()::contains);
    }
}
