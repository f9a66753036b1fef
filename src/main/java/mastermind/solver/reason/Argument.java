package mastermind.solver.reason;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mastermind.rules.Fact;

/**
 * This class builds a {@link Step}. It collects the facts that the step uses and the clauses that it says, and ends
 * with either new facts or a contradiction.
 */
final class Argument {
    private final Technique technique;
    private final List<ScoredRow> rows;
    private final Known known;
    private final List<Stream<Fact>> used = new ArrayList<>();
    private final List<Clause> clauses = new ArrayList<>();

    Argument(Technique technique, List<ScoredRow> rows, Known known) {
        this.technique = technique;
        this.rows = rows;
        this.known = known;
    }

    /** Adds facts on which the step relies. They must be known already. */
    Argument using(Stream<Fact> facts) {
        used.add(facts);
        return this;
    }

    Argument say(Form form, Term... terms) {
        clauses.add(new Clause(form, List.of(terms)));
        return this;
    }

    Argument sayIf(boolean needed, Form form, Term... terms) {
        return needed ? say(form, terms) : this;
    }

    /** Returns a step that gives those of the facts that are not yet known, or nothing if all are known. */
    Optional<Step> gives(Stream<Fact> facts) {
        List<Fact> news = strongest(facts.filter(fact -> !known.has(fact)));
        return news.isEmpty() ? Optional.empty() : Optional.of(step(news));
    }

    Optional<Step> contradiction() {
        return Optional.of(step(List.of()));
    }

    /** Returns the facts without repeats, and without any that another of them implies. */
    private static List<Fact> strongest(Stream<Fact> facts) {
        List<Fact> all = facts.distinct().toList();
        List<Fact> telling =
                all.stream().filter(fact -> fact.kind() != Fact.Kind.LACKS).toList();
        return all.stream().filter(fact -> !isImplied(fact, telling)).toList();
    }

    private static boolean isImplied(Fact fact, List<Fact> others) {
        for (Fact other : others) {
            if (other.implies(fact) && !other.equals(fact)) {
                return true;
            }
        }
        return false;
    }

    private Step step(List<Fact> gives) {
        List<Fact> given = strongest(used.stream().flatMap(facts -> facts).flatMap(known::sourcesOf));
        return new Step(technique, rows.stream().map(row -> row.number).toList(), given, gives, clauses);
    }
}
