package mastermind.solver.reason;

import java.util.List;
import java.util.function.Predicate;
import mastermind.rules.Fact;
import mastermind.rules.Rules;

/** Where a chain must lead: to some facts, or to a contradiction. */
record Goal(List<Fact> facts, boolean isContradiction) {
    static final Goal CONTRADICTION = new Goal(List.of(), true);

    /** All that is known of the slots and of which colours are in the code. Where that is a whole code, its slots are enough. */
    static Goal of(Rules rules, Predicate<Fact> isKnown) {
        List<Fact> facts = new Known(rules).openFacts().filter(isKnown).toList();
        List<Fact> placed =
                facts.stream().filter(fact -> fact.kind() == Fact.Kind.HOLDS).toList();
        return new Goal(placed.size() == rules.pegs() ? placed : facts, false);
    }

    boolean isTheCode() {
        return !facts.isEmpty() && facts.get(facts.size() - 1).kind() == Fact.Kind.HOLDS;
    }

    List<Fact> missingFrom(Known known) {
        return facts.stream().filter(fact -> !known.has(fact)).toList();
    }
}
