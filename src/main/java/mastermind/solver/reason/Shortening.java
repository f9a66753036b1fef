package mastermind.solver.reason;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import mastermind.rules.Position;

/**
 * This record looks for an easier chain to the same goal.
 *
 * <p>If the goal is the code, it first tries for a chain whose steps each use at most one row, as an easy puzzle
 * promises. Then it forbids one step at a time, and sees whether the goal can be reached with less effort without it.
 * When the allowance is spent, it returns the best chain so far.
 */
record Shortening(Position position, Known start, Goal goal, Allowance allowance) {
    List<Step> of(List<Step> first, List<Integer> rows) {
        Reach needed = Reach.of(first);
        if (needed == Reach.SEARCHING) {
            return first;
        }
        Means all = Means.ofRows(rows).withSuppositionsOf(first);
        Optional<List<Step>> withLessReach = Stream.of(Reach.values())
                .takeWhile(reach -> goal.isTheCode() && reach != needed && reach.isWithin(Reach.ONE_ROW))
                .flatMap(reach -> attempt(all.within(reach)).stream())
                .findFirst();
        List<Step> best = trimmed(withLessReach
                .or(() -> attempt(Means.like(first)).filter(again -> !isEasier(first, again)))
                .orElse(first));
        boolean keepsToSingleRows = goal.isTheCode() && Reach.of(best).isWithin(Reach.ONE_ROW);
        Means allowed = keepsToSingleRows ? all.within(Reach.of(best)) : all;
        return sparing(best, allowed, step -> !step.rows().isEmpty(), this::trimmed);
    }

    /**
     * Returns the chain without the steps that the rest can do without, and brings in no new kind of step except
     * bookkeeping. It tries to drop each step that uses a row or only limits a colour's copies.
     */
    private List<Step> trimmed(List<Step> chain) {
        return sparing(
                chain,
                Means.like(chain),
                step -> !step.rows().isEmpty() || step.capsCopies(),
                UnaryOperator.identity());
    }

    /**
     * Forbids each step that {@code mayGo} in turn, the hardest first, and tries to reach the goal without it. Whenever
     * the polished result is easier, it goes on from that chain, and the step stays forbidden.
     */
    private List<Step> sparing(List<Step> chain, Means all, Predicate<Step> mayGo, UnaryOperator<List<Step>> polish) {
        List<Step> best = chain;
        Means means = all;
        List<Step> tried = new ArrayList<>();
        while (!allowance.isSpent()) {
            Optional<Step> spared = best.stream()
                    .filter(step -> mayGo.test(step) && tried.stream().noneMatch(step::isLike))
                    .max(Comparator.comparingInt(Step::effort));
            if (spared.isEmpty()) {
                break;
            }
            tried.add(spared.get());
            Means fewer = means.without(spared.get());
            List<Step> other = attempt(fewer).map(polish).orElse(best);
            if (isEasier(other, best)) {
                best = other;
                means = fewer;
            }
        }
        return best;
    }

    private Optional<List<Step>> attempt(Means means) {
        return allowance.isSpent() ? Optional.empty() : new Deduction(position, start, means, allowance).reach(goal);
    }

    private static boolean isEasier(List<Step> one, List<Step> other) {
        return Step.effortOf(one) < Step.effortOf(other);
    }
}
