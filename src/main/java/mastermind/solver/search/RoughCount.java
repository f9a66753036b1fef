package mastermind.solver.search;

/**
 * This class makes a rough estimate of how many codes a settled node holds, by treating its tallies as independent. The
 * estimate is always positive.
 */
final class RoughCount {
    private static final double FLOOR = 1e-200;
    private static final double NEARLY_SURE = 0.9;

    private RoughCount() {}

    static double of(Node node) {
        double spareShare = spareShare(node);
        double codes = waysToFill(node, spareShare);
        for (int tally = 0; tally < node.tallies.size; tally++) {
            if (node.open[tally] != 0) {
                codes *= node.tallies.countsBlacks(tally)
                        ? chanceOfBlacks(node, tally, spareShare)
                        : chanceOfTotal(node, tally);
            }
        }
        return Math.max(codes, FLOOR);
    }

    /** Returns the average number of spare pegs for each colour whose number of copies is undecided. */
    static double spareShare(Node node) {
        return node.sparePegs / (double) Math.max(1, node.undecidedColourCount());
    }

    /** Returns roughly the chance that the colour fills one given slot, among the empty slots that are open to it. */
    static double chanceInOneSlot(Node node, int colour, double spareShare) {
        return unplacedCopies(node, colour, spareShare) / Integer.bitCount(node.slotsOf[colour] & node.emptySlots);
    }

    private static double unplacedCopies(Node node, int colour, double spareShare) {
        return node.least[colour] - node.placed(colour) + (node.most[colour] > node.least[colour] ? spareShare : 0);
    }

    private static double waysToFill(Node node, double spareShare) {
        int empty = Integer.bitCount(node.emptySlots);
        double ways = Combinations.factorial(empty) / (double) Combinations.factorial(node.sparePegs);
        double reach = 0;
        for (int colour = 0; colour < node.slotsOf.length && empty > 0; colour++) {
            int slots = Integer.bitCount(node.slotsOf[colour] & node.emptySlots);
            if (slots > 0) {
                int missing = node.least[colour] - node.placed(colour);
                for (int copy = 1; copy <= missing; copy++) {
                    ways *= slots / (double) (empty * copy);
                }
                reach += node.most[colour] > node.least[colour] ? slots / (double) (empty * (missing + 1)) : 0;
            }
        }
        return spareShare == 0 ? ways : ways * power(reach, node.sparePegs);
    }

    private static double chanceOfTotal(Node node, int tally) {
        int nextCopies = 0;
        for (int slots = node.open[tally]; slots != 0; slots &= slots - 1) {
            int fact = node.tallies.fact(tally, Bits.lowest(slots));
            nextCopies += PackedFact.index(fact) == node.least[PackedFact.colour(fact)] ? 1 : 0;
        }
        return binomial(node.sparePegs, node.need[tally], nextCopies / (double) node.undecidedColourCount());
    }

    private static double chanceOfBlacks(Node node, int tally, double spareShare) {
        double expected = 0;
        for (int slots = node.open[tally]; slots != 0; slots &= slots - 1) {
            expected +=
                    chanceInOneSlot(node, PackedFact.colour(node.tallies.fact(tally, Bits.lowest(slots))), spareShare);
        }
        int open = Integer.bitCount(node.open[tally]);
        return binomial(open, node.need[tally], expected / open);
    }

    private static double binomial(int tries, int hits, double chance) {
        double hit = Math.min(chance, NEARLY_SURE);
        return Combinations.choose(tries, hits) * power(hit, hits) * power(1 - hit, tries - hits);
    }

    private static double power(double base, int exponent) {
        double power = 1;
        for (int factor = 0; factor < exponent; factor++) {
            power *= base;
        }
        return power;
    }
}
