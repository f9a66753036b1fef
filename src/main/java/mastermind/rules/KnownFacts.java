package mastermind.rules;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What the breaker knows of the secret from elsewhere: colours that are in it or out of it, and colours that a slot holds or
 * lacks. Several colours that one slot holds mean that it holds one of them. None of this is ever taken for a lie.
 */
public record KnownFacts(Set<Fact> stated) {
    public static final KnownFacts NONE = new KnownFacts(Set.of());

    private static final int FREE = -1;

    public KnownFacts {
        stated = Set.copyOf(stated);
    }

    public boolean isEmpty() {
        return stated.isEmpty();
    }

    public boolean isOn(Rules rules) {
        return stated.stream().allMatch(fact -> fact.slot() < rules.pegs() && fact.colour() < rules.colours());
    }

    public boolean leaveASecret(Rules rules) {
        return isOn(rules)
                && slotWithoutColour(rules).isEmpty()
                && colourWithoutSlot(rules).isEmpty();
    }

    public boolean areTrueOf(Code secret) {
        for (Fact fact : stated) {
            if (!(fact.kind() == Fact.Kind.HOLDS
                    ? stated.contains(Fact.holds(fact.slot(), secret.colourAt(fact.slot())))
                    : fact.isTrueOf(secret))) {
                return false;
            }
        }
        return true;
    }

    /** The colours of the stated facts that have this kind and slot, in order. */
    public List<Integer> colours(Fact.Kind kind, int slot) {
        return stated.stream()
                .filter(fact -> fact.kind() == kind && fact.slot() == slot)
                .map(Fact::colour)
                .sorted()
                .toList();
    }

    /** The same as facts that are each true alone, in a fixed order. */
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
     * A slot for which no colour is left. If there is none, and no {@link #colourWithoutSlot}, the two matchings can be
     * joined into a secret.
     */
    public OptionalInt slotWithoutColour(Rules rules) {
        boolean[][] mayHold = mayHold(rules);
        return firstUnmatched(
                IntStream.range(0, rules.pegs()),
                rules.colours(),
                !rules.secretRepeats(),
                (slot, colour) -> mayHold[slot][colour]);
    }

    /** A colour that is said to be in the secret, and for which no slot is left. */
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

    /** Gives each seeker one of the places that suit it, and one of its own if they are {@code exclusive}. */
    private static OptionalInt firstUnmatched(
            IntStream seekers, int places, boolean exclusive, BiPredicate<Integer, Integer> suits) {
        int[] holders = new int[places];
        Arrays.fill(holders, FREE);
        return seekers.filter(seeker -> !place(seeker, exclusive ? holders : holders.clone(), new BitSet(), suits))
                .findFirst();
    }

    /** An earlier holder is moved on where that makes room. */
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
