package mastermind.solver.search;

import mastermind.rules.Rules;

/**
 * This class writes a node's open facts as linear equations, in which a fact is a variable that is 1 if true and 0 if
 * false. There is one equation for each tally, each colour and each empty slot, and one for the spare pegs.
 *
 * <p>Most facts that no row mentions are left out. An equation that loses a fact in this way is no longer exact, and
 * says only that its sum is at most its target.
 */
final class Equations {
    /**
     * This holds the terms of all the equations, and those of one equation start at its {@code firstTerm}. A term is
     * twice its variable's number, plus one if it stands for the fact being false.
     */
    final int[] terms;

    final int[] firstTerm;
    final int[] target;
    final boolean[] exact;
    /**
     * For each equation, this holds a number that stays the same from node to node, so that its weight can be carried
     * over.
     */
    final int[] identity;

    final int[] factOf;
    int size;
    int variables;

    private final Tallies tallies;
    private final int[] variableOf;
    private final int[] slotsTaken;
    private final int[] mostTaken;
    private final int[] coloursTaken;
    private int colourCount;
    private int termCount;

    Equations(Tallies tallies) {
        this.tallies = tallies;
        Rules rules = tallies.rules;
        identity = new int[tallies.size + rules.colours() + rules.pegs() + 1];
        target = new int[identity.length];
        exact = new boolean[identity.length];
        firstTerm = new int[identity.length + 1];
        factOf = new int[2 * rules.colours() * rules.pegs()];
        terms = new int[tallies.mentions.length + 2 * factOf.length];
        variableOf = new int[PackedFact.limit(rules)];
        slotsTaken = new int[rules.colours()];
        mostTaken = new int[rules.colours()];
        coloursTaken = new int[rules.colours()];
    }

    int variableOf(int fact) {
        return variableOf[fact];
    }

    /** Rewrites the equations for a settled node. */
    void describe(Node node) {
        size = 0;
        variables = 0;
        termCount = 0;
        colourCount = 0;
        for (int colour = 0; colour < slotsTaken.length; colour++) {
            if ((node.slotsOf[colour] & node.emptySlots) != 0) {
                takeFacts(node, colour);
            }
        }
        for (int tally = 0; tally < tallies.size; tally++) {
            for (int slots = node.open[tally]; slots != 0; slots &= slots - 1) {
                addTerm(tallies.fact(tally, Bits.lowest(slots)), 0);
            }
            endEquation(tally, node.need[tally], true);
        }
        for (int at = 0; at < colourCount; at++) {
            describeColour(node, coloursTaken[at]);
        }
        for (int slots = node.emptySlots; slots != 0; slots &= slots - 1) {
            describeSlot(node, Bits.lowest(slots));
        }
        describeSparePegs(node);
    }

    private void takeFacts(Node node, int colour) {
        int placed = node.placed(colour);
        int taken = 0;
        for (int slots = node.slotsOf[colour] & node.emptySlots; slots != 0; slots &= slots - 1) {
            int fact = PackedFact.holds(Bits.lowest(slots), colour);
            if (node.least[colour] > placed || tallies.gain(fact) > 0) {
                taken |= Integer.lowestOneBit(slots);
                addVariable(fact);
            }
        }
        int copies = node.least[colour];
        int reach = placed + Integer.bitCount(taken);
        int most = Math.min(node.most[colour], copies + node.sparePegs);
        while (copies < node.most[colour]
                && (copies < Math.min(reach, most) || tallies.gain(PackedFact.exceeds(colour, copies)) > 0)) {
            addVariable(PackedFact.exceeds(colour, copies++));
        }
        slotsTaken[colour] = taken;
        mostTaken[colour] = copies;
        coloursTaken[colourCount++] = colour;
    }

    /**
     * Adds the equation for one colour: the number of empty slots that get the colour equals the number of its copies
     * that have no slot yet.
     */
    private void describeColour(Node node, int colour) {
        if (slotsTaken[colour] == 0) {
            return;
        }
        for (int slots = slotsTaken[colour]; slots != 0; slots &= slots - 1) {
            addTerm(PackedFact.holds(Bits.lowest(slots), colour), 0);
        }
        for (int copies = node.least[colour]; copies < mostTaken[colour]; copies++) {
            addTerm(PackedFact.exceeds(colour, copies), 1);
        }
        boolean whole = slotsTaken[colour] == (node.slotsOf[colour] & node.emptySlots);
        endEquation(tallies.size + colour, mostTaken[colour] - node.placed(colour), whole);
    }

    private void describeSlot(Node node, int slot) {
        for (int at = 0; at < colourCount; at++) {
            if (Bits.has(slotsTaken[coloursTaken[at]], slot)) {
                addTerm(PackedFact.holds(slot, coloursTaken[at]), 0);
            }
        }
        endEquation(tallies.size + slotsTaken.length + slot, 1, termCount - firstTerm[size] == node.choices(slot));
    }

    private void describeSparePegs(Node node) {
        boolean whole = true;
        for (int at = 0; at < colourCount; at++) {
            int colour = coloursTaken[at];
            for (int copies = node.least[colour]; copies < mostTaken[colour]; copies++) {
                addTerm(PackedFact.exceeds(colour, copies), 0);
            }
            whole &= mostTaken[colour] >= Math.min(node.most[colour], node.least[colour] + node.sparePegs);
        }
        endEquation(identity.length - 1, node.sparePegs, whole);
    }

    private void addVariable(int fact) {
        variableOf[fact] = variables;
        factOf[variables++] = fact;
    }

    private void addTerm(int fact, int negated) {
        terms[termCount++] = 2 * variableOf[fact] + negated;
    }

    private void endEquation(int id, int sum, boolean isExact) {
        int count = termCount - firstTerm[size];
        if (count == 0 || (!isExact && count <= sum)) {
            termCount = firstTerm[size];
            return;
        }
        identity[size] = id;
        target[size] = sum;
        exact[size] = isExact;
        firstTerm[++size] = termCount;
    }
}
