package mastermind.solver.reason;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import mastermind.rules.Fact;
import mastermind.rules.Position;

/** A deduction takes steps in the order of {@link Technique#STAGES}, until the goal is reached or no step is left. */
final class Deduction {
    private static final Comparator<Step> EASIEST = Comparator.comparingInt(Step::effort);

    final Known known;
    private final Position position;
    private final Means means;
    private final Allowance allowance;
    private final List<Step> steps = new ArrayList<>();

    /**
     * This is the value of {@link Known#countsGiven} when comparing the rows' totals last gave no step. That costly
     * stage is skipped until the value changes.
     */
    private int countsCompared = -1;

    Deduction(Position position, Known start, Means means, Allowance allowance) {
        this.position = position;
        this.means = means;
        this.allowance = allowance;
        known = new Known(start);
    }

    /**
     * Takes steps until the goal is reached, and returns those that the goal needs. The result is empty if the goal
     * cannot be reached.
     */
    Optional<List<Step>> reach(Goal goal) {
        return reach(goal, Optional::empty);
    }

    /** Works as {@link #reach(Goal)} does, but asks {@code resort} for a step whenever the means give none. */
    Optional<List<Step>> reach(Goal goal, Supplier<Optional<Step>> resort) {
        Deque<Fact> missing = new ArrayDeque<>(goal.facts());
        while (true) {
            while (!missing.isEmpty() && known.has(missing.peek())) {
                missing.pop();
            }
            if (missing.isEmpty() && !goal.isContradiction()) {
                return Optional.of(neededFor(goal));
            }
            Optional<Step> next = next(goal).or(resort);
            if (next.isEmpty() || next.get().isContradiction()) {
                return next.filter(last -> goal.isContradiction())
                        .map(last -> NeededSteps.forContradiction(steps, last));
            }
            take(next.get());
        }
    }

    /** Takes every step that can be taken. Returns the proof if that ends in a contradiction, and otherwise nothing. */
    Optional<List<Step>> exhaust() {
        return reach(Goal.CONTRADICTION);
    }

    /** Returns those of the steps taken that the goal needs. The goal's facts must be known already. */
    List<Step> neededFor(Goal goal) {
        return NeededSteps.of(
                steps, goal.facts().stream().flatMap(known::lastSourceOf).toList());
    }

    List<Step> taken() {
        return List.copyOf(steps);
    }

    void take(Step step) {
        steps.add(step);
        step.gives().forEach(known::add);
    }

    private Optional<Step> next(Goal goal) {
        Situation now = new Situation(position, means.rows(), known);
        allowance.check();
        for (Technique.Stage stage : Technique.STAGES) {
            if (stage.comparesRows()) {
                if (stage.readsTotals() && countsCompared == known.countsGiven()) {
                    continue;
                }
                allowance.spend(now);
                if (allowance.isSpent()) {
                    continue;
                }
            }
            Optional<Step> step = bestOf(stage, now)
                    .or(() -> stage.readsTotals() && (goal.isTheCode() || goal.isContradiction())
                            ? supposition(fact -> !fact.isAboutSlot())
                            : Optional.empty());
            if (step.isPresent()) {
                return step;
            }
            countsCompared = stage.readsTotals() ? known.countsGiven() : countsCompared;
        }
        return supposition(fact -> true);
    }

    /**
     * Returns the first of the means' earlier suppositions that is wanted and can be refuted again. If the goal is the
     * whole code or a contradiction, suppositions about colours are tried before the steps about places. For any other
     * goal they add the least, and so all of them come last.
     */
    private Optional<Step> supposition(Predicate<Fact> wanted) {
        return means.suppositions().stream()
                .filter(earlier -> wanted.test(earlier.supposed()))
                .flatMap(earlier -> again(earlier).stream())
                .findFirst();
    }

    private Optional<Step> bestOf(Technique.Stage stage, Situation now) {
        List<Step> found = stage.techniques().stream()
                .filter(means.techniques()::contains)
                .flatMap(technique -> technique.stepsIn(now))
                .filter(means.allows())
                .toList();
        found.forEach(allowance::spend);
        return found.stream()
                .min(Comparator.comparingInt((Step step) -> -known.ruledOutBy(step))
                        .thenComparing(EASIEST));
    }

    /**
     * Repeats an earlier supposition from what is known now, with steps like those that refuted it before. The result
     * is empty if its fact is already decided, or if no short refutation is found.
     */
    private Optional<Step> again(Step earlier) {
        Fact fact = earlier.gives().get(0);
        return Optional.of(fact)
                .filter(known::isOpen)
                .flatMap(open -> new Deduction(
                                position, known.with(earlier.supposed()), Means.like(earlier.inner()), allowance)
                        .exhaust())
                .flatMap(proof -> Suppose.step(fact, proof))
                .map(step -> Suppose.forLikeColours(
                        step, earlier.gives().stream().filter(known::isOpen).toList(), position));
    }
}
