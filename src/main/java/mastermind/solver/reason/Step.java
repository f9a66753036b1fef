package mastermind.solver.reason;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Code;
import mastermind.rules.Fact;
import mastermind.rules.Position;

/**
 * A step is one inference: every code that fits its rows and has the given facts also has the facts that the step
 * gives. A step that gives nothing is a contradiction, and says that there is no such code.
 *
 * @param given the facts that the step relies on, exactly as earlier steps gave them
 * @param clauses the argument that leads from what is given to what follows
 * @param inner the steps within this one. For {@link Technique#SUPPOSE} they lead from what is supposed to a
 *     contradiction. They prove the first fact, and any further fact is the same one for another colour. For
 *     {@link Technique#AGREEMENT} they are its cases, or the steps of one case.
 * @param folded the original step followed by the bookkeeping that was folded into it, or an empty list if none was
 */
public record Step(
        Technique technique,
        List<Integer> rows,
        List<Fact> given,
        List<Fact> gives,
        List<Clause> clauses,
        List<Step> inner,
        List<Step> folded) {
    private static final int EFFORT_OF_BOOKKEEPING = 3;
    private static final int EFFORT_OF_A_STEP = 6;
    private static final int EFFORT_OF_SUPPOSING = 20;
    private static final int EFFORT_OF_A_SEARCH = 1000;

    public Step {
        rows = rows.stream().distinct().sorted().toList();
        given = List.copyOf(given);
        gives = List.copyOf(gives);
        clauses = List.copyOf(clauses);
        inner = List.copyOf(inner);
        folded = List.copyOf(folded);
    }

    Step(Technique technique, List<Integer> rows, List<Fact> given, List<Fact> gives, List<Clause> clauses) {
        this(technique, rows, given, gives, clauses, List.of(), List.of());
    }

    /**
     * Returns a step that consists of the inner steps. It relies on the facts that they rely on, except those that are
     * supposed and those that an earlier inner step gives.
     */
    static Step over(
            Technique technique, List<Step> inner, List<Fact> supposed, List<Fact> gives, List<Clause> clauses) {
        Set<Fact> within = new HashSet<>(supposed);
        List<Fact> given = new ArrayList<>();
        for (Step step : inner) {
            step.given.stream().filter(within::add).forEach(given::add);
            within.addAll(step.gives);
        }
        return new Step(technique, new Reasoning(inner).rows(), given, gives, clauses, inner, List.of());
    }

    Step followedBy(Step bookkeeping) {
        List<Step> parts =
                Stream.concat(parts().stream(), Stream.of(bookkeeping)).toList();
        List<Fact> all = bookkeeping.isContradiction()
                ? List.of()
                : Stream.concat(gives.stream(), bookkeeping.gives.stream()).toList();
        return new Step(
                technique, rows, over(technique, parts, List.of(), all, clauses).given, all, clauses, inner, parts);
    }

    Step withInner(List<Step> changed) {
        return new Step(technique, rows, given, gives, clauses, changed, folded);
    }

    /** Returns the step as it was alone, followed by any bookkeeping that is folded into it. */
    public List<Step> parts() {
        return folded.isEmpty() ? List.of(this) : folded;
    }

    /**
     * Returns whether both steps suppose the same fact, or use the same technique on the same rows. A step that only
     * limits a colour's copies is like only those that limit the same colour.
     */
    boolean isLike(Step other) {
        if (technique != other.technique || capsCopies() != other.capsCopies()) {
            return false;
        }
        return technique == Technique.SUPPOSE
                ? supposed().equals(other.supposed())
                : rows.equals(other.rows)
                        && (!capsCopies()
                                || gives.get(0).colour() == other.gives.get(0).colour());
    }

    /** Returns whether the step does nothing but limit the copies of one colour. */
    boolean capsCopies() {
        return !isContradiction()
                && (technique == Technique.LAST_SLOT
                        ? gives.get(0).kind() == Fact.Kind.AT_MOST
                        : !clauses.isEmpty() && clauses.get(0).form() == Form.WOULD_EARN_MORE);
    }

    /** Returns whether the step compares the slots of two rows, although one of them simply has nothing in place. */
    boolean isRoundabout(Position position) {
        return technique == Technique.COMPARE_SLOTS
                && rows.stream().anyMatch(row -> position.row(row).feedback().black() == 0);
    }

    /**
     * Returns the step as a hint tells it. A row with no hits rules out all its colours, and a row of nothing but hits
     * all the others, also those that are known or not needed.
     */
    public Step inFull(Position position) {
        Step first = parts().get(0);
        if ((technique != Technique.NO_KEYS && technique != Technique.ALL_KEYS)
                || first.gives.stream().noneMatch(Fact::isOut)) {
            return this;
        }
        Code guess = position.row(rows.get(0)).guess();
        Stream<Fact> out = IntStream.range(0, position.rules().colours())
                .filter(colour -> (guess.count(colour) > 0) == (technique == Technique.NO_KEYS))
                .mapToObj(Fact::out);
        return parts().stream()
                .skip(1)
                .reduce(
                        first.giving(Stream.concat(first.gives.stream(), out)
                                .distinct()
                                .toList()),
                        Step::followedBy);
    }

    public boolean isContradiction() {
        return gives.isEmpty();
    }

    /** Returns the fact that the step supposes and refutes. It has a meaning only for {@link Technique#SUPPOSE}. */
    public Fact supposed() {
        return gives.get(0).opposite();
    }

    /** Returns the number of direct steps that this step consists of, not counting bookkeeping. */
    public int length() {
        return inner.isEmpty()
                ? (technique.isBookkeeping() ? 0 : 1)
                : inner.stream().mapToInt(Step::length).sum();
    }

    /**
     * Returns a rough measure of how much a reader must keep in mind to follow the step. Of two arguments, the one with
     * less effort is shown.
     */
    int effort() {
        if (technique == Technique.SEARCH) {
            return EFFORT_OF_A_SEARCH;
        }
        if (technique.isBookkeeping()) {
            return EFFORT_OF_BOOKKEEPING;
        }
        int pegsNamed = clauses.stream()
                .flatMap(clause -> clause.terms().stream())
                .filter(term -> term.kind() == Term.Kind.PEGS)
                .mapToInt(term -> term.values().size())
                .sum();
        return inner.isEmpty()
                ? EFFORT_OF_A_STEP + rows.size() * (1 + pegsNamed) + 2 * clauses.size() + given.size()
                : EFFORT_OF_SUPPOSING + effortOf(inner);
    }

    static int effortOf(List<Step> steps) {
        return steps.stream().mapToInt(Step::effort).sum();
    }

    /**
     * Returns this step with only the given facts as its result. A step that has inner steps is returned unchanged,
     * because a supposition's first fact says what is supposed.
     */
    Step giving(List<Fact> fewer) {
        return inner.isEmpty() ? new Step(technique, rows, given, fewer, clauses) : this;
    }
}
