package mastermind.solver.search;

import java.util.Arrays;
import mastermind.rules.Code;
import mastermind.rules.Position;

/**
 * This class chooses the fact that a search decides next. The choice affects how soon the search ends and which code it
 * meets first, but never whether it finds one.
 */
final class Branching {
    static final int NONE = -1;

    /**
     * A tally of blacks counts as having this many times more ways to be met. It is better to settle which colours
     * occur before where they stand, so such a tally is chosen only if it is much tighter.
     */
    private static final int BLACK_HANDICAP = 4;

    private static final double SLOT_FACT_SHARE = 0.1;
    private static final int REMEMBERED_BONUS = 2 * Position.MAX_ROWS;

    /** Each quick failure of a fact raises its score in {@link #doubtfulFact} by this share of its plain score. */
    private static final float FAILURE_BONUS = 0.3f;

    private final Tallies tallies;
    private final int[] slotsInLastCode;

    /**
     * For each fact, this holds the bonus from its quick failures. It is allocated at the first failure, since most
     * searches have none.
     */
    private float[] bonus = new float[0];

    Branching(Tallies tallies) {
        this.tallies = tallies;
        slotsInLastCode = new int[tallies.rules.colours()];
    }

    /**
     * Remembers a code that was found, so that its facts are tried first. The next question is usually answered by a
     * similar code.
     */
    void remember(Code code) {
        Arrays.fill(slotsInLastCode, 0);
        for (int slot = 0; slot < code.pegs(); slot++) {
            slotsInLastCode[code.colourAt(slot)] |= 1 << slot;
        }
    }

    /**
     * Records that assuming the fact led quickly to a contradiction. A fact that does so again and again is close to
     * the real conflict. Deciding it earlier spares the search from meeting that conflict under every unrelated choice.
     */
    void failedQuickly(int fact) {
        if (bonus.length == 0) {
            bonus = new float[PackedFact.limit(tallies.rules)];
        }
        bonus[fact] += FAILURE_BONUS;
    }

    /**
     * Returns the tally with the fewest ways left to earn what it needs, or {@link #NONE} if all the tallies are met.
     */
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

    /**
     * Returns the most promising open fact of the tightest tally, or {@link #NONE} if all the tallies are met. A fact
     * that was true of the last code is preferred, and then one that earns the most key pegs.
     */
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

    /**
     * Returns an open fact whose chance is near one half and which many rows mention, so that either value tells much.
     * Facts about copies are preferred to facts about slots. The result is {@link #NONE} if all the tallies are met.
     */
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

    /** Returns the empty slot that has the fewest possible colours. */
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

    /**
     * Returns a fact to branch on when the tallies are met but some slot is still empty. It puts the lowest possible
     * colour in the tightest slot.
     */
    static int anyPlacing(Node node) {
        int slot = tightestSlot(node);
        return PackedFact.holds(slot, node.nextColour(slot, 0));
    }
}
