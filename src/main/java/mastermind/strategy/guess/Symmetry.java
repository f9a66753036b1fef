package mastermind.strategy.guess;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Fact;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import org.jspecify.annotations.Nullable;

/**
 * A symmetry holds the ways to rename slots and colours that leave every earlier guess unchanged. Guesses that such a
 * renaming maps to each other are equally good, so only the smallest of them is tried. A known fact keeps its colour
 * and its slot from being renamed. Once a row has marks, no slots can be exchanged. A list of codes allows no renaming
 * at all.
 */
final class Symmetry {
    /**
     * With more pegs than this there are too many orders of the slots to hold. Slots are then exchanged only if they
     * have held the same colour in every guess.
     */
    private static final int MOST_PEGS_PERMUTED = 6;

    private static final int UNUSED = -1;

    private final Rules rules;
    private final BitSet used;
    /**
     * This array gives, for each slot, the nearest earlier slot that has held the same colour in every guess, or -1.
     */
    private final int[] twin;

    /**
     * In renaming i, slot p takes the peg from {@code slotOrders[i][p]}, and colour c becomes {@code colourMaps[i][c]}.
     */
    private final List<int[]> slotOrders;

    private final List<int[]> colourMaps;

    private Symmetry(Rules rules, BitSet used, int[] twin, List<int[]> slotOrders, List<int[]> colourMaps) {
        this.rules = rules;
        this.used = used;
        this.twin = twin;
        this.slotOrders = slotOrders;
        this.colourMaps = colourMaps;
    }

    static Symmetry of(Position position) {
        Rules rules = position.rules();
        List<int[]> orders = new ArrayList<>();
        if (rules.pegs() <= MOST_PEGS_PERMUTED) {
            permute(IntStream.range(0, rules.pegs()).toArray(), 0, orders);
        }
        int[] noColours = new int[rules.colours()];
        Arrays.fill(noColours, UNUSED);
        int[] twin = IntStream.range(-1, rules.pegs() - 1).toArray();
        Symmetry symmetry =
                new Symmetry(rules, new BitSet(), twin, orders, Collections.nCopies(orders.size(), noColours));
        if (position.known().hasList()) {
            symmetry.used.set(0, rules.colours());
            return symmetry.withSlotsApart();
        }
        for (Fact fact : position.givenFacts()) {
            symmetry = symmetry.keeping(fact);
        }
        for (Clue clue : position.informative().rows()) {
            symmetry = symmetry.after(clue.guess());
        }
        return symmetry;
    }

    Symmetry after(Code guess) {
        if (isSpent()) {
            return this;
        }
        BitSet nowUsed = (BitSet) used.clone();
        int[] twins = new int[twin.length];
        for (int slot = 0; slot < twins.length; slot++) {
            nowUsed.set(guess.colourAt(slot));
            twins[slot] = twin[slot];
            while (twins[slot] >= 0 && guess.colourAt(twins[slot]) != guess.colourAt(slot)) {
                twins[slot] = twin[twins[slot]];
            }
        }
        List<int[]> orders = new ArrayList<>();
        List<int[]> maps = new ArrayList<>();
        for (int at = 0; at < slotOrders.size(); at++) {
            int[] map = colourMaps.get(at).clone();
            if (extend(map, slotOrders.get(at), guess)) {
                orders.add(slotOrders.get(at));
                maps.add(map);
            }
        }
        Symmetry next = new Symmetry(rules, nowUsed, twins, orders, maps);
        return rules.hasMarks() ? next.withSlotsApart() : next;
    }

    /** Returns the renamings that leave the fact as it is. No guess may have been played yet. */
    private Symmetry keeping(Fact fact) {
        BitSet nowUsed = (BitSet) used.clone();
        nowUsed.set(fact.colour());
        int[] map = IntStream.range(0, rules.colours())
                .map(colour -> nowUsed.get(colour) ? colour : UNUSED)
                .toArray();
        if (!fact.isAboutSlot()) {
            return new Symmetry(rules, nowUsed, twin, slotOrders, Collections.nCopies(slotOrders.size(), map));
        }
        int pinned = fact.slot();
        int[] twins = IntStream.of(twin)
                .map(slot -> slot == pinned ? twin[pinned] : slot)
                .toArray();
        twins[pinned] = -1;
        List<int[]> orders =
                slotOrders.stream().filter(order -> order[pinned] == pinned).toList();
        return new Symmetry(rules, nowUsed, twins, orders, Collections.nCopies(orders.size(), map));
    }

    /** Returns whether no renaming is left, so that no further guess can change this symmetry. */
    private boolean isSpent() {
        return slotOrders.size() == 1 && used.cardinality() == rules.colours();
    }

    private Symmetry withSlotsApart() {
        return new Symmetry(rules, used, IntStream.of(twin).map(slot -> -1).toArray(), List.of(), List.of());
    }

    boolean isUsed(int colour) {
        return used.get(colour);
    }

    /**
     * Returns the least colour that this slot can have, given the earlier slots, if the guess is to be the smallest of
     * its equivalents.
     */
    int leastColour(int[] guess, int slot) {
        return twin[slot] < 0 ? 0 : guess[twin[slot]];
    }

    /**
     * Returns whether no renaming of the slots, with the renaming of colours that goes with it, gives a smaller guess.
     */
    boolean isSmallest(int[] guess) {
        // The first order is the identity.
        for (int at = 1; at < slotOrders.size(); at++) {
            if (givesSmaller(guess, slotOrders.get(at), colourMaps.get(at))) {
                return false;
            }
        }
        return true;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Symmetry that
                && used.equals(that.used)
                && Arrays.equals(twin, that.twin)
                && Arrays.deepEquals(slotOrders.toArray(), that.slotOrders.toArray())
                && Arrays.deepEquals(colourMaps.toArray(), that.colourMaps.toArray());
    }

    @Override
    public int hashCode() {
        return Objects.hash(used, Arrays.hashCode(twin), slotOrders.size());
    }

    private boolean givesSmaller(int[] guess, int[] order, int[] map) {
        int nextUnused = used.nextClearBit(0);
        for (int slot = 0; slot < guess.length; slot++) {
            int colour = guess[order[slot]];
            int image = map[colour];
            // The renamed guess agrees with the guess so far. So if an unused colour occurred in an earlier slot, its
            // new name is the guess's colour in that slot.
            for (int earlier = 0; earlier < slot && image == UNUSED; earlier++) {
                image = guess[order[earlier]] == colour ? guess[earlier] : UNUSED;
            }
            if (image == UNUSED) {
                image = nextUnused;
                nextUnused = used.nextClearBit(nextUnused + 1);
            }
            if (image != guess[slot]) {
                return image < guess[slot];
            }
        }
        return false;
    }

    /**
     * Extends a map of colours so that, with this order of slots, it leaves the guess unchanged. Returns false if no
     * extension does that.
     */
    private boolean extend(int[] map, int[] order, Code guess) {
        for (int slot = 0; slot < order.length; slot++) {
            int from = guess.colourAt(order[slot]);
            int to = guess.colourAt(slot);
            if (map[from] == UNUSED ? used.get(to) : map[from] != to) {
                return false;
            }
            map[from] = to;
        }
        return true;
    }

    private static void permute(int[] order, int from, List<int[]> orders) {
        if (from == order.length) {
            orders.add(order);
        }
        for (int pick = from; pick < order.length; pick++) {
            int[] next = order.clone();
            next[from] = order[pick];
            next[pick] = order[from];
            permute(next, from + 1, orders);
        }
    }
}
