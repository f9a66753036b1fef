package mastermind.rules;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * This record holds what the code-breaker knows about the secret apart from the rows: colours that are in it or out of
 * it, and colours that a slot holds or lacks. If one slot is said to hold several colours, it holds one of them. A
 * known fact is never suspected of being a lie.
 *
 * @param oneOf the codes of which the secret is one, in ascending order. It is empty if there is no such list
 */
public record KnownFacts(Set<Fact> stated, List<Code> oneOf) {
    public static final KnownFacts NONE = new KnownFacts(Set.of(), List.of());

    private static final int FREE = -1;

    public KnownFacts {
        stated = Set.copyOf(stated);
        oneOf = List.copyOf(oneOf);
    }

    public KnownFacts stating(Set<Fact> facts) {
        return new KnownFacts(facts, oneOf);
    }

    public boolean hasList() {
        return !oneOf.isEmpty();
    }

    public boolean isEmpty() {
        return equals(NONE);
    }

    public boolean isOn(Rules rules) {
        return stated.stream().allMatch(fact -> fact.slot() < rules.pegs() && fact.colour() < rules.colours())
                && oneOf.stream().allMatch(rules::allowsSecret);
    }

    public boolean leaveASecret(Rules rules) {
        return isOn(rules)
                && slotWithoutColour(rules).isEmpty()
                && colourWithoutSlot(rules).isEmpty()
                && (!hasList() || oneOf.stream().anyMatch(this::areTrueOf));
    }

    public boolean areTrueOf(Code secret) {
        for (Fact fact : stated) {
            if (!(fact.kind() == Fact.Kind.HOLDS
                    ? stated.contains(Fact.holds(fact.slot(), secret.colourAt(fact.slot())))
                    : fact.isTrueOf(secret))) {
                return false;
            }
        }
        return !hasList() || Collections.binarySearch(oneOf, secret) >= 0;
    }

    /** Returns, in ascending order, the colours of the stated facts that have this kind and this slot. */
    public List<Integer> colours(Fact.Kind kind, int slot) {
        return stated.stream()
                .filter(fact -> fact.kind() == kind && fact.slot() == slot)
                .map(Fact::colour)
                .sorted()
                .toList();
    }

    /**
     * Returns the same knowledge as a list of facts that are each true on their own, in a fixed order. A slot that
     * holds one of several colours is listed as lacking each of the other colours.
     */
    public List<Fact> on(Rules rules) {
        return stated.stream()
                .flatMap(fact -> {
                    List<Integer> held =
                            fact.kind() == Fact.Kind.HOLDS ? colours(Fact.Kind.HOLDS, fact.slot()) : List.of();
                    return held.size() < 2
                            ? Stream.of(fact)
                            : IntStream.range(0, rules.colours())
                                    .filter(colour -> fact.colour() == held.get(0) && !held.contains(colour))
                                    .mapToObj(colour -> Fact.lacks(fact.slot(), colour));
                })
                .distinct()
                .sorted(Comparator.comparingInt(Fact::slot)
                        .thenComparing(Fact::kind)
                        .thenComparingInt(Fact::colour))
                .toList();
    }

    /**
     * Returns a slot for which no colour is left, if there is one. If neither this nor {@link #colourWithoutSlot} finds
     * anything, some secret satisfies all the facts: a matching that covers the slots and a matching that covers the
     * required colours can always be joined into one that covers both.
     */
    public OptionalInt slotWithoutColour(Rules rules) {
        boolean[][] mayHold = mayHold(rules);
        return firstUnmatched(
                IntStream.range(0, rules.pegs()),
                rules.colours(),
                !rules.secretRepeats(),
                (slot, colour) -> mayHold[slot][colour]);
    }

    /** Returns a colour that is said to be in the secret but for which no slot is left, if there is one. */
    public OptionalInt colourWithoutSlot(Rules rules) {
        boolean[][] mayHold = mayHold(rules);
        return firstUnmatched(
                IntStream.range(0, rules.colours()).filter(colour -> stated.contains(Fact.in(colour))),
                rules.pegs(),
                true,
                (colour, slot) -> mayHold[slot][colour]);
    }

    private boolean[][] mayHold(Rules rules) {
        boolean[][] mayHold = new boolean[rules.pegs()][rules.colours()];
        for (int slot = 0; slot < rules.pegs(); slot++) {
            List<Integer> held = colours(Fact.Kind.HOLDS, slot);
            for (int colour = slot == 0 && !rules.leadingZero() ? 1 : 0; colour < rules.colours(); colour++) {
                mayHold[slot][colour] = (held.isEmpty() || held.contains(colour))
                        && !stated.contains(Fact.lacks(slot, colour))
                        && !stated.contains(Fact.out(colour));
            }
        }
        return mayHold;
    }

    /**
     * Gives each seeker in turn a place that suits it, and returns the first seeker that gets none. If the places are
     * {@code exclusive}, no two seekers may share one.
     */
    private static OptionalInt firstUnmatched(
            IntStream seekers, int places, boolean exclusive, BiPredicate<Integer, Integer> suits) {
        int[] holders = new int[places];
        Arrays.fill(holders, FREE);
        return seekers.filter(seeker -> !place(seeker, exclusive ? holders : holders.clone(), new BitSet(), suits))
                .findFirst();
    }

    /**
     * Finds a place for the seeker, and returns whether it succeeded. An earlier holder is moved to another place if
     * that makes room (an augmenting path).
     */
    private static boolean place(int seeker, int[] holders, BitSet tried, BiPredicate<Integer, Integer> suits) {
        for (int place = 0; place < holders.length; place++) {
            if (!tried.get(place) && suits.test(seeker, place)) {
                tried.set(place);
                if (holders[place] == FREE || place(holders[place], holders, tried, suits)) {
                    holders[place] = seeker;
                    return true;
                }
            }
        }
        return false;
    }
}
