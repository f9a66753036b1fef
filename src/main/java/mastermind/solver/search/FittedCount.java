package mastermind.solver.search;

import java.util.Arrays;
import mastermind.rules.Rules;

/**
 * This class estimates how many codes a settled node holds. Unlike {@link RoughCount}, it allows for the ways in which
 * the tallies depend on each other.
 *
 * <p>Each tally and each colour gets a weight, and the weights are fitted so that a weighted random filling of the
 * slots meets every tally on average. All the codes that fit have the same weight, because they meet the tallies alike.
 * Their number is therefore the weight of all fillings, times the chance of meeting the tallies exactly, divided by the
 * weight of one code. That chance is approximated from the variance of each tally.
 */
final class FittedCount {
    private static final double TINY = 1e-3;
    private static final double MOST_WEIGHT = 1e6;
    private static final double NEGLIGIBLE = 1e-4;
    private static final int WIDTH = Rules.MAX_PEGS + 1;

    private final Tallies tallies;
    private final int pegs;

    /** The first {@code colourCount} entries are the colours that may fill an empty slot. */
    private final int[] colours;

    /**
     * For each colour and slot, this holds the product of the weights of the tallies in which that peg would earn a
     * black. It is 0 if the colour cannot be in the slot.
     */
    private final double[] pegWeight;

    private final double[] slotWeight;

    /** For each colour, this holds how many slots the colour would be expected to fill if its weight were 1. */
    private final double[] reach;

    /** For each colour and each number of copies beyond its least, this holds the weight of having that number. */
    private final double[] copiesWeight;

    private final int[] mostCopies;
    private final double[] colourSum;
    private int colourCount;

    /**
     * This is the product of {@code 1 + 2 * PI * variance} over the open tallies. The chance of meeting them all
     * exactly is about one over its square root.
     */
    private double spread;

    FittedCount(Tallies tallies) {
        this.tallies = tallies;
        pegs = tallies.rules.pegs();
        colours = new int[tallies.rules.colours()];
        pegWeight = new double[colours.length * pegs];
        slotWeight = new double[pegs];
        reach = new double[colours.length];
        copiesWeight = new double[colours.length * WIDTH];
        mostCopies = new int[colours.length];
        colourSum = new double[colours.length];
    }

    /**
     * Returns the weights to start from, which are all 1. The array holds those of the tallies, then those of the
     * colours, and last that of the spare pegs.
     */
    double[] evenWeights() {
        double[] weights = new double[tallies.size + colours.length + 1];
        Arrays.fill(weights, 1);
        return weights;
    }

    /**
     * Improves the weights in place by the given number of sweeps, and returns the natural logarithm of the estimated
     * count.
     */
    double logOf(Node node, double[] weights, int sweeps) {
        weighPegs(node, weights);
        double log = 0;
        for (int sweep = 1; sweep <= sweeps && node.emptySlots != 0; sweep++) {
            spread = 1;
            fitBlacks(node, weights);
            weighCopies(node, weights);
            for (int tally : tallies.ofTotals) {
                if (node.open[tally] != 0) {
                    fitTotal(node, tally, weights);
                }
            }
            log = sweep == sweeps ? logWeight(node, weights) : 0;
            fitColours(node, weights);
        }
        return Double.isFinite(log) ? log : 0;
    }

    private void weighPegs(Node node, double[] weights) {
        colourCount = 0;
        for (int colour = 0; colour < colours.length; colour++) {
            int slots = node.slotsOf[colour] & node.emptySlots;
            if (slots != 0) {
                colours[colourCount++] = colour;
                for (int slot = 0; slot < pegs; slot++) {
                    pegWeight[colour * pegs + slot] = slots >> slot & 1;
                }
            }
        }
        for (int tally : tallies.ofBlacks) {
            for (int slots = node.open[tally]; slots != 0; slots &= slots - 1) {
                pegWeight[peg(tally, Bits.lowest(slots))] *= weights[tally];
            }
        }
    }

    private int peg(int tally, int slot) {
        return PackedFact.colour(tallies.fact(tally, slot)) * pegs + slot;
    }

    private void fitBlacks(Node node, double[] weights) {
        for (int slot = 0; slot < pegs; slot++) {
            slotWeight[slot] = Bits.has(node.emptySlots, slot) ? 0 : 1;
        }
        for (int at = 0; at < colourCount; at++) {
            for (int slot = 0; slot < pegs; slot++) {
                slotWeight[slot] += weights[tallies.size + colours[at]] * pegWeight[colours[at] * pegs + slot];
            }
        }
        for (int tally : tallies.ofBlacks) {
            double expected = 0;
            double variance = 0;
            for (int slots = node.open[tally]; slots != 0; slots &= slots - 1) {
                int slot = Bits.lowest(slots);
                double chance = share(tally, slot, weights) / slotWeight[slot];
                expected += chance;
                variance += chance * (1 - chance);
            }
            double factor = node.open[tally] == 0 ? 1 : reweigh(node, tally, expected, variance, weights);
            for (int slots = node.open[tally]; slots != 0; slots &= slots - 1) {
                int slot = Bits.lowest(slots);
                slotWeight[slot] += (factor - 1) * share(tally, slot, weights);
                pegWeight[peg(tally, slot)] *= factor;
            }
        }
    }

    private double share(int tally, int slot, double[] weights) {
        return weights[tallies.size + PackedFact.colour(tallies.fact(tally, slot))] * pegWeight[peg(tally, slot)];
    }

    /**
     * Multiplies the tally's weight by the odds that its need asks for, divided by the odds that its facts have now,
     * and returns the factor that was applied. It also adds the tally's variance to {@link #spread}.
     */
    private double reweigh(Node node, int tally, double expected, double variance, double[] weights) {
        int open = Integer.bitCount(node.open[tally]);
        int need = node.need[tally];
        double wanted =
                weights[tally] * (need + TINY) * (open - expected + TINY) / ((expected + TINY) * (open - need + TINY));
        double factor = within(wanted) / weights[tally];
        weights[tally] *= factor;
        spread *= 1 + 2 * Math.PI * variance;
        return factor;
    }

    private static double within(double weight) {
        return Math.max(1 / MOST_WEIGHT, Math.min(MOST_WEIGHT, weight));
    }

    /**
     * Works out {@link #copiesWeight}. A colour's number of copies follows a Poisson distribution, in which each
     * further copy is also multiplied by the weights of the totals in which it would earn a key peg.
     */
    private void weighCopies(Node node, double[] weights) {
        double[] inverse = new double[pegs];
        Arrays.setAll(inverse, slot -> 1 / slotWeight[slot]);
        for (int at = 0; at < colourCount; at++) {
            int colour = colours[at];
            double sum = 0;
            for (int slot = 0; slot < pegs; slot++) {
                sum += pegWeight[colour * pegs + slot] * inverse[slot];
            }
            reach[colour] = sum;
            int missing = node.least[colour] - node.placed(colour);
            double weight = 1;
            for (int copy = 1; copy <= missing; copy++) {
                weight *= sum / copy;
            }
            int most = Math.min(
                    node.sparePegs,
                    Math.min(
                            node.most[colour] - node.least[colour],
                            Integer.bitCount(node.slotsOf[colour] & node.emptySlots) - missing));
            copiesWeight[colour * WIDTH] = weight;
            colourSum[colour] = weight;
            int more = 0;
            for (; more < most && weight > NEGLIGIBLE * colourSum[colour]; more++) {
                int fact = PackedFact.exceeds(colour, node.least[colour] + more);
                weight *= weights[weights.length - 1] * sum / (missing + more + 1);
                for (int mention = tallies.firstMention[fact]; mention < tallies.firstMention[fact + 1]; mention++) {
                    weight *= weights[tallies.mentions[mention] >> Tallies.SLOT_BITS];
                }
                copiesWeight[colour * WIDTH + more + 1] = weight;
                colourSum[colour] += weight;
            }
            mostCopies[colour] = more;
        }
    }

    private void fitTotal(Node node, int tally, double[] weights) {
        double expected = 0;
        double variance = 0;
        for (int slots = node.open[tally]; slots != 0; slots &= slots - 1) {
            int fact = tallies.fact(tally, Bits.lowest(slots));
            double chance = scale(node, fact, 1) / colourSum[PackedFact.colour(fact)];
            expected += chance;
            variance += chance * (1 - chance);
        }
        double factor = reweigh(node, tally, expected, variance, weights);
        for (int slots = node.open[tally]; slots != 0; slots &= slots - 1) {
            int fact = tallies.fact(tally, Bits.lowest(slots));
            colourSum[PackedFact.colour(fact)] += (factor - 1) * scale(node, fact, factor);
        }
    }

    /**
     * Multiplies by the factor the weight of each number of copies that makes the fact true, and returns the sum of
     * those weights before the change.
     */
    private double scale(Node node, int fact, double factor) {
        int colour = PackedFact.colour(fact);
        double sum = 0;
        for (int more = PackedFact.index(fact) - node.least[colour] + 1; more <= mostCopies[colour]; more++) {
            sum += copiesWeight[colour * WIDTH + more];
            copiesWeight[colour * WIDTH + more] *= factor;
        }
        return sum;
    }

    private double moreCopies(int colour) {
        double sum = 0;
        for (int more = 1; more <= mostCopies[colour]; more++) {
            sum += more * copiesWeight[colour * WIDTH + more];
        }
        return sum / colourSum[colour];
    }

    private void fitColours(Node node, double[] weights) {
        double spare = 0;
        for (int at = 0; at < colourCount; at++) {
            spare += moreCopies(colours[at]);
        }
        double factor = (node.sparePegs + TINY) / (spare + TINY);
        weights[weights.length - 1] = within(weights[weights.length - 1] * factor);
        for (int at = 0; at < colourCount; at++) {
            int colour = colours[at];
            weights[tallies.size + colour] =
                    within((node.least[colour] - node.placed(colour) + factor * moreCopies(colour)) / reach[colour]);
        }
    }

    private double logWeight(Node node, double[] weights) {
        int empty = Integer.bitCount(node.emptySlots);
        double log = -empty
                - node.sparePegs * StrictMath.log(weights[weights.length - 1])
                + StrictMath.log((1 + 2 * Math.PI * empty) / (1 + 2 * Math.PI * node.sparePegs) / spread) / 2;
        for (int slot = 0; slot < pegs; slot++) {
            log += StrictMath.log(slotWeight[slot]);
        }
        for (int at = 0; at < colourCount; at++) {
            log += StrictMath.log(colourSum[colours[at]]);
        }
        for (int tally = 0; tally < tallies.size; tally++) {
            log -= node.open[tally] == 0 ? 0 : node.need[tally] * StrictMath.log(weights[tally]);
        }
        return log;
    }
}
