package mastermind.solver.search;

import java.util.Arrays;
import mastermind.rules.Code;
import mastermind.rules.Position;

/** Chooses the fact to decide next. The choice affects how soon a search ends, never what it finds out. */
final class Branching {
    static final int NONE = -1;

    /** Which colours occur is worth settling before where they stand, so a tally of blacks has to be much tighter. */
    private static final int BLACK_HANDICAP = 4;

    private static final double SLOT_FACT_SHARE = 0.1;
    private static final int REMEMBERED_BONUS = 2 * Position.MAX_ROWS;

    /** What one quick failure adds to a fact's claim to be decided next, as a share of its first claim. */
    private static final float FAILURE_BONUS = 0.3f;

    private final Tallies tallies;
    private final int[] slotsInLastCode;

    /** For each fact, what its quick failures have added. Made at the first, since most searches have none. */
    private float[] bonus = new float[0];

    Branching(Tallies tallies) {
        this.tallies = tallies;
        slotsInLastCode = new int[tallies.rules.colours()];
    }

    /** The next question is usually answered by a code that is much like the last. */
    void remember(Code code) {
        Arrays.fill(slotsInLastCode, 0);
        for (int slot = 0; slot < code.pegs(); slot++) {
            slotsInLastCode[code.colourAt(slot)] |= 1 << slot;
        }
    }

    /**
     * A fact that fails at once, again and again, is near the real conflict. Deciding it earlier spares the search from meeting that
     * conflict under every choice that has nothing to do with it.
     */
    void failedQuickly(int fact) {
        if (bonus.length == 0) {
            bonus = new float[PackedFact.limit(tallies.rules)];
        }
        bonus[fact] += FAILURE_BONUS;
    }

    /** The tally with the fewest ways left to earn what it needs, or {@link #NONE} if all are met. */
    int tightestTally(Node node) {
        return tightestTally(node, BLACK_HANDICAP);
    }

    int tightestTally(Node node, int blackHandicap) {
        int tightest = NONE;
        long fewest = Long.MAX_VALUE;
        for (int tally = 0; tally < tallies.size; tally++) {
            if (node.open[tally] != 0) {
                long ways = Combinations.choose(Integer.bitCount(node.open[tally]), node.need[tally])
                        * (tallies.countsBlacks(tally) ? blackHandicap : 1);
                if (ways < fewest) {
                    fewest = ways;
                    tightest = tally;
                }
            }
        }
        return tightest;
    }

    /** The most promising fact of the tightest tally, or {@link #NONE}. */
    int promisingFact(Node node) {
        int tally = tightestTally(node);
        return tally == NONE ? NONE : promisingFact(node, tally);
    }

    int promisingFact(Node node, int tally) {
        int best = NONE;
        int bestPromise = 0;
        for (int slots = node.open[tally]; slots != 0; slots &= slots - 1) {
            int fact = tallies.fact(tally, Bits.lowest(slots));
            int promise = tallies.gain(fact) + (wasTrue(fact) ? REMEMBERED_BONUS : 0);
            if (promise > bestPromise) {
                bestPromise = promise;
                best = fact;
            }
        }
        return best;
    }

    /** The fact that leaves the most rows most in doubt, so that either value tells much; or {@link #NONE}. */
    int doubtfulFact(Node node, WeightedBound odds) {
        int best = NONE;
        double bestDoubt = 0;
        for (int tally = 0; tally < tallies.size; tally++) {
            double share = tallies.countsBlacks(tally) ? SLOT_FACT_SHARE : 1;
            for (int slots = node.open[tally]; slots != 0; slots &= slots - 1) {
                int fact = tallies.fact(tally, Bits.lowest(slots));
                double chance = odds.chanceOf(fact);
                double doubt =
                        share * chance * (1 - chance) * tallies.gain(fact) * (bonus.length == 0 ? 1 : 1 + bonus[fact]);
                if (best == NONE || doubt > bestDoubt) {
                    bestDoubt = doubt;
                    best = fact;
                }
            }
        }
        return best;
    }

    /** The empty slot with the fewest colours. */
    static int tightestSlot(Node node) {
        int tightest = Bits.lowest(node.emptySlots);
        for (int slots = node.emptySlots; slots != 0; slots &= slots - 1) {
            if (node.choices(Bits.lowest(slots)) < node.choices(tightest)) {
                tightest = Bits.lowest(slots);
            }
        }
        return tightest;
    }

    private boolean wasTrue(int fact) {
        int slots = slotsInLastCode[PackedFact.colour(fact)];
        return PackedFact.isCount(fact)
                ? Integer.bitCount(slots) > PackedFact.index(fact)
                : Bits.has(slots, PackedFact.index(fact));
    }

    /** A fact to branch on where the tallies are met and some slot is still empty. */
    static int anyPlacing(Node node) {
        int slot = tightestSlot(node);
        return PackedFact.holds(slot, node.nextColour(slot, 0));
    }
}
