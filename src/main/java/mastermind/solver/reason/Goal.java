package mastermind.solver.reason;

import java.util.List;
import java.util.function.Predicate;
import mastermind.rules.Fact;
import mastermind.rules.Rules;

/** A goal is what a chain of steps must reach: either some facts or a contradiction. */
record Goal(List<Fact> facts, boolean isContradiction) {
    static final Goal CONTRADICTION = new Goal(List.of(), true);

    /**
     * Returns the goal of proving every known fact about the slots and about which colours are in the code. If those
     * facts fix every slot, the goal is only the colour of each slot.
     */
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
