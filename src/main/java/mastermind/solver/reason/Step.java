package mastermind.solver.reason;

import java.util.List;
import mastermind.rules.Fact;

/**
 * Every code that fits these rows and has the given facts has what the step gives. If it gives nothing, there is no such code.
 *
 * @param given facts just as earlier steps gave them
 * @param clauses the argument, between what is given and what follows
 * @param inner for {@link Technique#SUPPOSE}, the steps from what is supposed to a contradiction. They prove the first fact, and
 *     any further one is the same for another colour
 */
public record Step(
        Technique technique,
        List<Integer> rows,
        List<Fact> given,
        List<Fact> gives,
        List<Clause> clauses,
        List<Step> inner) {
    private static final int EFFORT_OF_A_SEARCH = 1000;

    public Step {
        rows = rows.stream().distinct().sorted().toList();
        given = List.copyOf(given);
        gives = List.copyOf(gives);
        clauses = List.copyOf(clauses);
        inner = List.copyOf(inner);
    }

    public boolean isContradiction() {
        return gives.isEmpty();
    }

    /** Only for {@link Technique#SUPPOSE}. */
    public Fact supposed() {
        return gives.get(0).opposite();
    }

    /** How many direct steps it takes. */
    public int length() {
        return inner.isEmpty() ? 1 : inner.stream().mapToInt(Step::length).sum();
    }

    /** Roughly how much a reader must hold in mind. Of two arguments, the one with less is told. */
    int effort() {
        if (technique == Technique.SEARCH) {
            return EFFORT_OF_A_SEARCH;
        }
        int pegsNamed = clauses.stream()
                .flatMap(clause -> clause.terms().stream())
                .filter(term -> term.kind() == Term.Kind.PEGS)
                .mapToInt(term -> term.values().size())
                .sum();
        return 2 + (inner.isEmpty() ? rows.size() * (2 + pegsNamed) + clauses.size() + given.size() : effortOf(inner));
    }

    static int effortOf(List<Step> steps) {
        return steps.stream().mapToInt(Step::effort).sum();
    }

    /** A supposition stays whole, since its first fact says what is supposed. */
    Step giving(List<Fact> fewer) {
        return inner.isEmpty() ? new Step(technique, rows, given, fewer, clauses, inner) : this;
    }
}
