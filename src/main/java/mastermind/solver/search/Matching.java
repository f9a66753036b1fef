package mastermind.solver.search;

import mastermind.rules.Code;
import mastermind.rules.Rules;

/**
 * This class gives every empty slot a colour, within each colour's least and most copies, by bipartite matching with
 * augmenting paths. Once no tally needs anything, this is all that is left of the problem. It detects what propagation
 * misses, such as two colours that need the same slot.
 */
final class Matching {
    private static final int NONE = -1;

    private final int[] colourAt;
    private final int[] copies;
    private int seenSlots;

    Matching(Rules rules) {
        colourAt = new int[rules.pegs()];
        copies = new int[rules.colours()];
    }

    boolean fill(Node node) {
        for (int slot = 0; slot < colourAt.length; slot++) {
            colourAt[slot] = Bits.has(node.emptySlots, slot) ? NONE : node.nextColour(slot, 0);
        }
        // The copies that must occur are placed first. Later augmenting paths may move them to other slots, but never
        // remove one.
        for (int colour = 0; colour < copies.length; colour++) {
            copies[colour] = node.least[colour];
            for (int missing = copies[colour] - node.placed(colour); missing > 0; missing--) {
                seenSlots = 0;
                if (!findSlot(node, colour)) {
                    return false;
                }
            }
        }
        for (int slot = 0; slot < colourAt.length; slot++) {
            seenSlots = 0;
            if (colourAt[slot] == NONE && !findColour(node, slot)) {
                return false;
            }
        }
        return true;
    }

    /** Returns the code that the last call of {@link #fill} made. That call must have succeeded. */
    Code code() {
        return Code.of(colourAt);
    }

    private boolean findSlot(Node node, int colour) {
        int slots = node.slotsOf[colour] & node.emptySlots;
        while ((slots & ~seenSlots) != 0) {
            int slot = Bits.lowest(slots & ~seenSlots);
            seenSlots |= 1 << slot;
            if (colourAt[slot] == NONE || findSlot(node, colourAt[slot])) {
                colourAt[slot] = colour;
                return true;
            }
        }
        return false;
    }

    private boolean findColour(Node node, int slot) {
        seenSlots |= 1 << slot;
        for (int colour = node.nextColour(slot, 0); colour >= 0; colour = node.nextColour(slot, colour + 1)) {
            if (copies[colour] < node.most[colour]) {
                copies[colour]++;
                colourAt[slot] = colour;
                return true;
            }
        }
        for (int others = node.emptySlots; others != 0; others &= others - 1) {
            int other = Bits.lowest(others);
            int colour = colourAt[other];
            if (!Bits.has(seenSlots, other)
                    && colour != NONE
                    && node.mayHold(slot, colour)
                    && findColour(node, other)) {
                colourAt[slot] = colour;
                return true;
            }
        }
        return false;
    }
}
