package mastermind.solver.reason;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Code;
import mastermind.rules.Fact;
import mastermind.rules.Position;
import mastermind.solver.Knowledge;
import mastermind.solver.search.Budget;

/** Derives what the rows prove as a chain of steps, always taking the easiest that can be taken. */
public final class Reasoner {
    /** A proof may use rows outside the conflict only if that makes it this much easier. */
    private static final double COST_OF_OTHER_ROWS = 1.5;

    private final Position position;
    private final List<Integer> rows;
    private final Budget budget;
    private final Allowance allowance;
    private final Known known;
    private final List<Step> steps = new ArrayList<>();

    private Reasoner(Position position, List<Integer> rows, Allowance allowance, Budget budget) {
        this.position = position;
        this.rows = rows;
        this.budget = budget;
        this.allowance = allowance;
        known = new Known(position.rules());
    }

    /** The first steps of {@link #towards}, which need no search and so come at once. Some code must fit. */
    public static Reasoning firstSteps(Position position, Budget budget) {
        Reasoner reasoner = new Reasoner(position, allRows(position), new Allowance(budget), budget);
        reasoner.takeWhile(reasoner::directStep);
        return reasoner.told(false);
    }

    /** The steps to the knowledge, which must be that of the clues. */
    public static Reasoning towards(Knowledge goal, Position position, Budget budget) {
        return towards(goal, position, allRows(position), budget);
    }

    /** As above, for a player who knows some facts already. They must follow from the clues. */
    public static Reasoning onwardsFrom(List<Fact> given, Knowledge goal, Position position, Budget budget) {
        Reasoner reasoner = new Reasoner(position, allRows(position), new Allowance(budget), budget);
        given.forEach(reasoner.known::add);
        return reasoner.reaching(goal);
    }

    /** As above, where the knowledge allows for lies and only the trusted rows are surely true. */
    public static Reasoning towards(Knowledge goal, Position position, List<Integer> trusted, Budget budget) {
        return new Reasoner(position, trusted, new Allowance(budget), budget).reaching(goal);
    }

    /** The steps to the one code that fits, if no technique past the hardest is needed. They are then those of {@link #towards}. */
    public static Optional<Reasoning> solution(Position position, Code secret, Technique hardest, Budget budget) {
        Reasoner reasoner = new Reasoner(position, allRows(position), new Allowance(budget), budget);
        reasoner.takeWhile(() -> reasoner.directStep()
                .or(() -> hardest == Technique.SUPPOSE
                        ? reasoner.easySupposition(reasoner.known
                                .openFacts()
                                .filter(fact -> fact.isTrueOf(secret))
                                .toList())
                        : Optional.empty())
                .filter(step -> step.technique().compareTo(hardest) <= 0));
        return Optional.of(reasoner.told(true)).filter(steps -> reasoner.known.hasEverySlot());
    }

    /** The steps to the contradiction. {@code conflict} is some rows that no code fits; the proof takes others only if that makes it easier. */
    public static Reasoning proof(Position position, List<Integer> conflict, Budget budget) {
        Allowance allowance = new Allowance(budget);
        List<Reasoner> tries = Stream.of(allRows(position), conflict)
                .distinct()
                .map(rows -> new Reasoner(position, rows, allowance, budget))
                .toList();
        List<Step> easiest = Stream.concat(
                        tries.stream().map(Reasoner::shallowProof),
                        tries.stream().map(Reasoner::stepwiseProof))
                .flatMap(Optional::stream)
                .min(Comparator.comparingDouble(steps -> Step.effortOf(steps)
                        * (conflict.containsAll(new Reasoning(steps, true).rows()) ? 1 : COST_OF_OTHER_ROWS)))
                .orElse(List.of(SearchStep.contradiction(conflict)));
        return new Reasoning(easiest, true);
    }

    private static List<Integer> allRows(Position position) {
        return IntStream.range(0, position.size()).boxed().toList();
    }

    private Reasoning reaching(Knowledge goal) {
        takeWhile(() -> directStep().or(() -> indirectStep(goal)));
        return told(true);
    }

    private void takeWhile(Supplier<Optional<Step>> next) {
        while (!known.hasEverySlot() && take(next.get())) {
            budget.check();
        }
    }

    private boolean take(Optional<Step> step) {
        step.ifPresent(found -> {
            steps.add(found);
            found.gives().forEach(known::add);
        });
        return step.isPresent();
    }

    private Optional<Step> directStep() {
        Situation now = new Situation(position, rows, known);
        return easiestOf(now, true).or(() -> {
            allowance.spend(now);
            return allowance.isSpent() ? Optional.empty() : easiestOf(now, false);
        });
    }

    private Optional<Step> easiestOf(Situation now, boolean simple) {
        return Technique.DIRECT.stream()
                .filter(technique -> technique.isSimple() == simple)
                .map(technique -> easiestOf(technique.stepsIn(now).toList()))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private Optional<Step> easiestOf(List<Step> found) {
        found.forEach(allowance::spend);
        return found.stream().min(Comparator.comparingInt(Step::effort));
    }

    private Optional<Step> indirectStep(Knowledge goal) {
        List<Fact> missing = known.openFacts().filter(fact -> goal.has(fact)).toList();
        if (missing.isEmpty()) {
            return Optional.empty();
        }
        return supposition(missing)
                .or(() -> Optional.of(SearchStep.towards(missing, position, rows.size() == position.size(), budget)));
    }

    private Optional<Step> supposition(List<Fact> wanted) {
        return easySupposition(wanted)
                .or(() -> Suppose.easiest(refutation(), known.openCounts().toList()))
                .or(() -> Suppose.withTwoCases(refutation(), wanted));
    }

    private Optional<Step> easySupposition(List<Fact> wanted) {
        return Suppose.easiest(refutation(), wanted).map(step -> Suppose.forLikeColours(step, wanted, position));
    }

    private Refutation refutation() {
        return new Refutation(position, rows, known, allowance);
    }

    /** A ceiling on a colour's copies is told only if a later step needs it. */
    private Reasoning told(boolean complete) {
        return new Reasoning(
                NeededSteps.of(steps, List.of(), fact -> fact.kind() != Fact.Kind.AT_MOST || fact.isOut()), complete);
    }

    private Optional<List<Step>> shallowProof() {
        Refutation refutation = refutation();
        return refutation
                .within(Integer.MAX_VALUE)
                .or(() -> Suppose.refutationsByCases(refutation).min(Comparator.comparingInt(Step::effortOf)));
    }

    private Optional<List<Step>> stepwiseProof() {
        while (true) {
            budget.check();
            Optional<Step> next =
                    directStep().or(() -> supposition(known.openFacts().toList()));
            if (next.isEmpty() || next.get().isContradiction()) {
                return next.map(last -> NeededSteps.forContradiction(steps, last));
            }
            take(next);
        }
    }
}
