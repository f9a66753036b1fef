package mastermind.solver.search;

/**
 * This class narrows a node by comparing the key pegs that all the rows together still need with the most that the
 * undecided pegs can earn. The difference is called the slack. A node with negative slack has no code, and a fact that
 * would waste more than the slack is false. The comparison is made once for the totals and once for the blacks.
 */
final class CountingBound {
    private final Tallies tallies;
    private final int[] factsByGain;
    private final int[] bestInSlot;
    private final int[] worstInSlot;

    CountingBound(Tallies tallies) {
        this.tallies = tallies;
        factsByGain = new int[tallies.ofTotals.length + 1];
        bestInSlot = new int[tallies.rules.pegs()];
        worstInSlot = new int[tallies.rules.pegs()];
    }

    /** Settles the node and narrows it by counting. Returns false if that shows that no code is left. */
    boolean narrow(Node node) {
        return node.settle() && narrowCounts(node) && node.settle() && narrowSlots(node) && node.settle();
    }

    private boolean narrowCounts(Node node) {
        int slack = 0;
        for (int tally : tallies.ofTotals) {
            if (node.need[tally] > node.sparePegs) {
                return false;
            }
            slack -= node.need[tally];
        }
        if (slack == 0) {
            return true;
        }
        int pegs = node.sparePegs;
        int weakest = 0;
        for (int gain = sortByGain(node); gain > 0; gain--) {
            int taken = Math.min(pegs, factsByGain[gain]);
            factsByGain[gain] = 0;
            slack += taken * gain;
            pegs -= taken;
            weakest = taken > 0 && pegs == 0 ? gain : weakest;
        }
        if (slack >= 0 && slack < weakest) {
            denyCountsBelow(node, weakest - slack);
        }
        return slack >= 0;
    }

    /** Counts the open facts about copies into {@link #factsByGain}, and returns the greatest gain. */
    private int sortByGain(Node node) {
        int greatest = 0;
        for (int colour = node.nextUndecidedColour(0); colour >= 0; colour = node.nextUndecidedColour(colour + 1)) {
            for (int copies = node.least[colour]; copies < node.most[colour]; copies++) {
                int gain = tallies.gain(PackedFact.exceeds(colour, copies));
                if (gain == 0) {
                    break;
                }
                factsByGain[gain]++;
                greatest = Math.max(greatest, gain);
            }
        }
        return greatest;
    }

    private void denyCountsBelow(Node node, int leastGain) {
        for (int colour = node.nextUndecidedColour(0); colour >= 0; colour = node.nextUndecidedColour(colour + 1)) {
            int copies = node.least[colour];
            while (copies < node.most[colour] && tallies.gain(PackedFact.exceeds(colour, copies)) >= leastGain) {
                copies++;
            }
            node.atMost(colour, copies);
        }
    }

    private boolean narrowSlots(Node node) {
        int needed = 0;
        for (int tally : tallies.ofBlacks) {
            needed += node.need[tally];
        }
        // If there are as many spare pegs as blacks still needed, the slots have too many colours for this bound to be
        // worth its cost.
        if (needed <= node.sparePegs) {
            return true;
        }
        int slackAbove = -needed;
        int slackBelow = needed;
        for (int slots = node.emptySlots; slots != 0; slots &= slots - 1) {
            int slot = Bits.lowest(slots);
            measure(node, slot);
            slackAbove += bestInSlot[slot];
            slackBelow -= worstInSlot[slot];
        }
        if (slackAbove < 0 || slackBelow < 0) {
            return false;
        }
        for (int slots = node.emptySlots; slots != 0; slots &= slots - 1) {
            int slot = Bits.lowest(slots);
            if (bestInSlot[slot] - worstInSlot[slot] > Math.min(slackAbove, slackBelow)) {
                banOutside(node, slot, bestInSlot[slot] - slackAbove, worstInSlot[slot] + slackBelow);
            }
        }
        return true;
    }

    private void measure(Node node, int slot) {
        int best = 0;
        int worst = Integer.MAX_VALUE;
        for (int colour = node.nextColour(slot, 0); colour >= 0; colour = node.nextColour(slot, colour + 1)) {
            int gain = tallies.gain(PackedFact.holds(slot, colour));
            best = Math.max(best, gain);
            worst = Math.min(worst, gain);
        }
        bestInSlot[slot] = best;
        worstInSlot[slot] = worst;
    }

    private void banOutside(Node node, int slot, int leastGain, int mostGain) {
        for (int colour = node.nextColour(slot, 0); colour >= 0; colour = node.nextColour(slot, colour + 1)) {
            int gain = tallies.gain(PackedFact.holds(slot, colour));
            if (gain < leastGain || gain > mostGain) {
                node.ban(slot, colour);
            }
        }
    }
}
