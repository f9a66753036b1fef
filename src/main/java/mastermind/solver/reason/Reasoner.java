package mastermind.solver.reason;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Code;
import mastermind.rules.Fact;
import mastermind.rules.Position;
import mastermind.solver.Knowledge;
import mastermind.solver.search.Budget;

/**
 * This class derives what the rows prove, as the shortest chain of steps that it can find. It settles the colours
 * first, and then their places.
 */
public final class Reasoner {

    private final Position position;
    private final List<Integer> rows;
    private final Budget budget;
    private final Allowance allowance;
    private final Known start;
    private final Deduction deduction;

    private Reasoner(Position position, List<Integer> rows, List<Fact> given, Allowance allowance, Budget budget) {
        this.position = position;
        this.rows = rows;
        this.budget = budget;
        this.allowance = allowance;
        start = new Known(position.rules());
        given.forEach(start::add);
        deduction = new Deduction(position, start, Means.ofRows(rows), allowance);
    }

    private Reasoner(Position position, List<Fact> given, Budget budget) {
        this(position, allRows(position), given, Allowance.toFind(budget), budget);
    }

    /**
     * Returns what follows by direct steps alone. They need no search, so the answer comes at once. Some code must fit
     * the position.
     */
    public static Reasoning firstSteps(Position position, Budget budget) {
        Deduction deduction = new Reasoner(position, List.of(), budget).deduction;
        deduction.exhaust();
        return Reasoning.of(deduction.neededFor(Goal.of(position.rules(), deduction.known::has)), deduction, false);
    }

    /** Returns the steps that lead to the given knowledge, which must be the knowledge of this position. */
    public static Reasoning towards(Knowledge goal, Position position, Budget budget) {
        return onwardsFrom(List.of(), goal, position, budget);
    }

    /**
     * Returns the steps that lead to the knowledge, for a player who already knows the given facts. Those facts must
     * follow from the clues.
     */
    public static Reasoning onwardsFrom(List<Fact> given, Knowledge knowledge, Position position, Budget budget) {
        return new Reasoner(position, given, budget).leadingTo(knowledge, step -> !step.isRoundabout(position));
    }

    /**
     * Returns the steps that hold whichever one of the suspects is wrong, as far as they have short reasons. If the
     * list of suspects is empty, every row is in doubt, and so no row is used.
     */
    public static Reasoning despiteOneOf(List<Integer> suspects, Position position, Budget budget) {
        return Agreement.among(suspects, position, Allowance.toFind(budget));
    }

    /** Returns whether steps within the reach lead to the secret, which must be the only code that fits. */
    public static boolean solves(Position position, Code secret, Reach most, Budget budget) {
        return new Reasoner(position, List.of(), budget).solving(secret, most).isPresent();
    }

    /**
     * Returns the shortest steps to the only code that fits, or nothing if steps within the reach do not lead to that
     * code.
     */
    public static Optional<Reasoning> solution(Position position, Code secret, Reach most, Budget budget) {
        return Optional.of(position)
                .filter(rows -> solves(position, secret, most, budget))
                .flatMap(rows -> Knowledge.of(position.rules(), List.of(secret)))
                .map(knowledge -> new Reasoner(position, List.of(), budget).leadingTo(knowledge, any -> true));
    }

    /**
     * Returns the steps to the contradiction. They use the rows of the conflict and no others, so that a claim and its
     * proof agree.
     */
    public static Reasoning proof(Position position, List<Integer> conflict, Budget budget) {
        Reasoner reasoner = new Reasoner(position, conflict, List.of(), Allowance.toFind(budget), budget);
        Allowance toShorten = Allowance.toShorten(budget);
        List<Step> easiest = Stream.of(reasoner.shallowProof(), reasoner.stepwiseProof())
                .flatMap(Optional::stream)
                .map(steps ->
                        new Shortening(position, reasoner.start, Goal.CONTRADICTION, toShorten).of(steps, conflict))
                .min(Comparator.comparingInt(Step::effortOf))
                .orElse(List.of(SearchStep.contradiction(conflict)));
        return new Reasoning(NeededSteps.folded(easiest));
    }

    static List<Integer> allRows(Position position) {
        return IntStream.range(0, position.size()).boxed().toList();
    }

    private Optional<List<Step>> solving(Code secret, Reach most) {
        Goal goal = Goal.of(position.rules(), fact -> fact.isTrueOf(secret));
        return most == Reach.SUPPOSING
                ? deduction.reach(goal, () -> suppositions(goal).withoutCases(fact -> fact.isTrueOf(secret)))
                : new Deduction(position, start, Means.ofRows(rows).within(most), allowance).reach(goal);
    }

    /** Returns the shortest chain that is found, unless shortening it brings in a step that is not welcome. */
    private Reasoning leadingTo(Knowledge knowledge, Predicate<Step> welcome) {
        Goal goal = Goal.of(position.rules(), knowledge::has);
        Supplier<Optional<Step>> supposeOrSearch = () -> suppositions(goal)
                .toward(knowledge::has)
                .or(() -> Optional.of(SearchStep.towards(goal.missingFrom(deduction.known), position, budget)));
        List<Step> found = deduction.reach(goal, supposeOrSearch).orElseThrow();
        List<Step> shorter = new Shortening(position, start, goal, Allowance.toShorten(budget)).of(found, rows);
        return Reasoning.of(shorter.stream().allMatch(welcome) ? shorter : found, deduction, true);
    }

    private SuppositionChoice suppositions(Goal goal) {
        return new SuppositionChoice(position, rows, deduction.known, goal, allowance);
    }

    private Optional<List<Step>> shallowProof() {
        Refutation refutation = new Refutation(position, rows, start, allowance);
        return refutation
                .within(Integer.MAX_VALUE)
                .or(() -> Suppose.refutationsByCases(refutation).min(Comparator.comparingInt(Step::effortOf)));
    }

    private Optional<List<Step>> stepwiseProof() {
        return deduction.reach(
                Goal.CONTRADICTION, () -> suppositions(Goal.CONTRADICTION).toward(fact -> true));
    }
}
