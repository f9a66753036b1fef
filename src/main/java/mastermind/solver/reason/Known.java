package mastermind.solver.reason;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Fact;
import mastermind.rules.Rules;

/**
 * This class holds the facts that the steps so far have given. It also knows whatever each fact {@link Fact#implies},
 * and that a colour has at least as many copies as are placed.
 */
final class Known {
    final Rules rules;

    private final List<Fact> stated;
    private final int[] possibleSlots;
    private final int[] heldSlots;
    private final int[] least;
    private final int[] most;
    private Optional<Fact> refused = Optional.empty();
    private int countsGiven;

    Known(Rules rules) {
        this.rules = rules;
        stated = new ArrayList<>();
        possibleSlots = new int[rules.colours()];
        heldSlots = new int[rules.colours()];
        least = new int[rules.colours()];
        most = new int[rules.colours()];
        Arrays.fill(possibleSlots, Slots.all(rules));
        Arrays.fill(most, rules.mostCopies());
    }

    Known(Known other) {
        rules = other.rules;
        stated = new ArrayList<>(other.stated);
        possibleSlots = other.possibleSlots.clone();
        heldSlots = other.heldSlots.clone();
        least = other.least.clone();
        most = other.most.clone();
        refused = other.refused;
    }

    Known with(Fact fact) {
        Known more = new Known(this);
        more.add(fact);
        return more;
    }

    /**
     * Returns a counter that rises whenever a fact is added that may change the least or the most copies of a colour.
     */
    int countsGiven() {
        return countsGiven;
    }

    /**
     * Returns roughly how many pairs of a slot and a colour the step rules out. A contradiction outranks every other
     * step.
     */
    int ruledOutBy(Step step) {
        return step.isContradiction()
                ? Integer.MAX_VALUE
                : step.gives().stream()
                        .mapToInt(fact -> switch (fact.kind()) {
                            case HOLDS -> rules.colours();
                            case LACKS -> 1;
                            case AT_LEAST -> rules.pegs();
                            case AT_MOST -> fact.isOut() ? 1 + Slots.count(possibleSlots[fact.colour()]) : 0;
                        })
                        .sum();
    }

    IntStream colours() {
        return IntStream.range(0, rules.colours());
    }

    /** Returns the slots that hold the colour or still may. */
    int possibleSlots(int colour) {
        return possibleSlots[colour];
    }

    int heldSlots(int colour) {
        return heldSlots[colour];
    }

    int least(int colour) {
        return least[colour];
    }

    int most(int colour) {
        return most[colour];
    }

    /** Returns the first fact that was added although its opposite was known, if there is one. */
    Optional<Fact> refused() {
        return refused;
    }

    boolean has(Fact fact) {
        int colour = fact.colour();
        return switch (fact.kind()) {
            case HOLDS -> Slots.has(heldSlots[colour], fact.slot());
            case LACKS -> !Slots.has(possibleSlots[colour], fact.slot());
            case AT_LEAST -> least[colour] >= fact.copies();
            case AT_MOST -> most[colour] <= fact.copies();
        };
    }

    boolean isOpen(Fact fact) {
        return !has(fact) && !has(fact.opposite());
    }

    /**
     * Returns the undecided facts, with the most informative first: that a slot holds a colour, that a colour is out,
     * that a colour is in, and that a slot lacks a colour.
     */
    Stream<Fact> openFacts() {
        Stream<Fact> holds = IntStream.range(0, rules.pegs())
                .boxed()
                .flatMap(slot -> colours().mapToObj(colour -> Fact.holds(slot, colour)));
        List<Fact> placings = holds.filter(this::isOpen).toList();
        return Stream.of(
                        placings.stream(),
                        colours().mapToObj(Fact::out),
                        colours().mapToObj(Fact::in),
                        placings.stream().map(Fact::opposite))
                .flatMap(facts -> facts)
                .filter(this::isOpen);
    }

    /**
     * Returns the undecided facts that a colour has at least one more copy than is known, and at least two, each with
     * its opposite. Such facts are no part of a goal, but they may lead to facts that are.
     */
    Stream<Fact> openCounts() {
        return colours()
                .mapToObj(colour -> Fact.atLeast(colour, Math.max(2, least(colour) + 1)))
                .filter(this::isOpen)
                .flatMap(fact -> Stream.of(fact, fact.opposite()));
    }

    void add(Fact fact) {
        if (has(fact.opposite())) {
            refused = refused.or(() -> Optional.of(fact));
            return;
        }
        stated.add(fact);
        countsGiven += fact.kind() == Fact.Kind.LACKS ? 0 : 1;
        int colour = fact.colour();
        switch (fact.kind()) {
            case HOLDS -> place(fact.slot(), colour);
            case LACKS -> possibleSlots[colour] &= ~(1 << fact.slot());
            case AT_LEAST -> least[colour] = Math.max(least[colour], fact.copies());
            case AT_MOST -> {
                most[colour] = Math.min(most[colour], fact.copies());
                possibleSlots[colour] = fact.isOut() ? 0 : possibleSlots[colour];
            }
        }
    }

    /**
     * Returns the latest fact that was given and implies this one, if there is one. It is usually the strongest, so a
     * chain most likely needs it anyway.
     */
    Stream<Fact> lastSourceOf(Fact fact) {
        for (int at = stated.size() - 1; at >= 0; at--) {
            if (stated.get(at).implies(fact)) {
                return Stream.of(stated.get(at));
            }
        }
        return Stream.of();
    }

    /**
     * Returns facts, exactly as they were given, from which this known fact follows. It returns none if the rules alone
     * imply the fact, and throws if the fact is not known.
     */
    Stream<Fact> sourcesOf(Fact fact) {
        boolean byTheRules = fact.kind() == Fact.Kind.AT_LEAST
                ? fact.copies() <= 0
                : fact.kind() == Fact.Kind.AT_MOST && fact.copies() >= rules.mostCopies();
        if (byTheRules) {
            return Stream.of();
        }
        if (fact.kind() == Fact.Kind.LACKS && has(fact)) {
            return lastSourceOf(fact);
        }
        for (Fact earlier : stated) {
            if (earlier.implies(fact)) {
                return Stream.of(earlier);
            }
        }
        if (fact.kind() != Fact.Kind.AT_LEAST || !has(fact)) {
            throw new IllegalArgumentException(fact + " is not known");
        }
        return Slots.in(heldSlots[fact.colour()])
                .limit(fact.copies())
                .mapToObj(slot -> Fact.holds(slot, fact.colour()));
    }

    private void place(int slot, int colour) {
        for (int other = 0; other < possibleSlots.length; other++) {
            possibleSlots[other] &= other == colour ? ~0 : ~(1 << slot);
        }
        heldSlots[colour] |= 1 << slot;
        least[colour] = Math.max(least[colour], Slots.count(heldSlots[colour]));
    }
}
