package mastermind.solver.reason;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import mastermind.rules.Fact;

/**
 * Every code that fits these rows and has the given facts has what the step gives. If it gives nothing, there is no such code.
 *
 * @param given facts just as earlier steps gave them
 * @param clauses the argument, between what is given and what follows
 * @param inner for {@link Technique#SUPPOSE}, the steps from what is supposed to a contradiction. They prove the first fact, and
 *     any further one is the same for another colour. For {@link Technique#AGREEMENT}, its cases, or the steps of one case
 * @param folded empty, or the step as it was alone and then the bookkeeping that it causes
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

    /** One that consists of others. It is given what they are, but for what is supposed and what they give each other. */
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

    /** Itself, and then any bookkeeping that is folded into it. */
    public List<Step> parts() {
        return folded.isEmpty() ? List.of(this) : folded;
    }

    /** Whether both suppose the same, or use one technique in one way on the same rows. */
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

    /** Whether all that it does is to limit the copies of one colour. */
    boolean capsCopies() {
        return !isContradiction()
                && (technique == Technique.LAST_SLOT
                        ? gives.get(0).kind() == Fact.Kind.AT_MOST
                        : !clauses.isEmpty() && clauses.get(0).form() == Form.WOULD_EARN_MORE);
    }

    public boolean isContradiction() {
        return gives.isEmpty();
    }

    /** Only for {@link Technique#SUPPOSE}. */
    public Fact supposed() {
        return gives.get(0).opposite();
    }

    /** How many direct steps it takes, bookkeeping aside. */
    public int length() {
        return inner.isEmpty()
                ? (technique.isBookkeeping() ? 0 : 1)
                : inner.stream().mapToInt(Step::length).sum();
    }

    /** Roughly how much a reader must hold in mind. Of two arguments, the one with less is told. */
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

    /** A supposition stays whole, since its first fact says what is supposed. */
    Step giving(List<Fact> fewer) {
        return inner.isEmpty() ? new Step(technique, rows, given, fewer, clauses) : this;
    }
}
