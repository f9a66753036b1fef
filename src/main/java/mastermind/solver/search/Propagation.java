package mastermind.solver.search;

/**
 * This class draws the consequences of a node's changes, by looking at each tally, colour and slot that they marked.
 */
final class Propagation {
    private Propagation() {}

    /** Narrows the bounds until nothing changes. Returns false if that shows that no code is left. */
    static boolean settle(Node node) {
        while (!node.failed) {
            if (!settleTallies(node) && !settleColours(node) && !settleSlots(node)) {
                return true;
            }
        }
        return false;
    }

    private static boolean settleTallies(Node node) {
        long[] forced = node.forcedTallies;
        boolean any = false;
        for (int word = 0; word < forced.length; word++) {
            while (forced[word] != 0 && !node.failed) {
                int tally = word * Long.SIZE + Long.numberOfTrailingZeros(forced[word]);
                force(node, tally);
                forced[word] &= ~(1L << tally);
                any = true;
            }
        }
        return any;
    }

    /** Decides every open fact of a tally that needs all of them or none. */
    private static void force(Node node, int tally) {
        while (node.open[tally] != 0 && !node.failed) {
            int fact = node.tallies.fact(tally, Bits.lowest(node.open[tally]));
            if (node.need[tally] == 0) {
                node.deny(fact);
            } else {
                node.affirm(fact);
            }
        }
    }

    private static boolean settleColours(Node node) {
        long[] changed = node.changedColours;
        boolean any = (changed[0] | changed[1]) != 0;
        for (int word = 0; word < 2; word++) {
            for (long left = changed[word]; left != 0 && !node.failed; left &= left - 1) {
                int colour = word * Long.SIZE + Long.numberOfTrailingZeros(left);
                settleColour(node, colour);
                Bits.removeColour(changed, 0, colour);
            }
        }
        return any;
    }

    /** Makes a colour's count and its slots agree. */
    private static void settleColour(Node node, int colour) {
        int placed = node.placed(colour);
        int undecided = node.slotsOf[colour] & node.emptySlots;
        int room = placed + Integer.bitCount(undecided);
        node.atLeast(colour, placed);
        node.atMost(colour, Math.min(room, node.least[colour] + node.sparePegs));
        if (node.least[colour] == node.most[colour]) {
            Bits.removeColour(node.undecidedColours, 0, colour);
        }
        if (node.most[colour] == placed) {
            for (; undecided != 0; undecided &= undecided - 1) {
                node.ban(Bits.lowest(undecided), colour);
            }
        } else if (node.least[colour] == room) {
            for (; undecided != 0; undecided &= undecided - 1) {
                node.place(Bits.lowest(undecided), colour);
            }
        }
    }

    /**
     * Fills each changed slot that has only one colour left, and returns whether it changed the node. For a slot with
     * no colour left it tries to place colour 0, which makes the node fail.
     */
    private static boolean settleSlots(Node node) {
        int slots = node.changedSlots & node.emptySlots;
        node.changedSlots = 0;
        boolean any = false;
        for (; slots != 0; slots &= slots - 1) {
            int slot = Bits.lowest(slots);
            if (node.choices(slot) <= 1) {
                node.place(slot, Math.max(0, node.nextColour(slot, 0)));
                any = true;
            }
        }
        return any;
    }
}
