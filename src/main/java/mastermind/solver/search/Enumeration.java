package mastermind.solver.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mastermind.rules.Code;
import mastermind.rules.Position;
import org.jspecify.annotations.Nullable;

/** This class walks through all the codes that fit the clues, to count them or to list them. */
public final class Enumeration {
    /** After this many steps without a code, the full search is asked whether a node is worth entering. */
    private static final int BARREN_STEPS = 30;

    private final Budget budget;
    private final Search search;
    private final Branching branching;
    private final NodeStack nodes;
    private final long limit;
    private final @Nullable List<Code> listed;
    private long[] waysToFill = new long[0];
    private long count;
    private int barren = BARREN_STEPS;

    private Enumeration(Position position, long limit, @Nullable List<Code> listed, Budget budget) {
        Node root = Node.root(position);
        this.budget = budget;
        this.limit = limit;
        this.listed = listed;
        search = new Search(root, budget);
        branching = new Branching(root.tallies);
        nodes = new NodeStack(root.tallies);
        nodes.copyTo(0, root);
    }

    /**
     * Returns the number of codes if it is within the limit. Otherwise it returns a lower bound that is greater than
     * the limit.
     */
    public static long count(Position position, long limit, Budget budget) {
        Enumeration enumeration = new Enumeration(position, limit, null, budget);
        enumeration.walk(0);
        return enumeration.count;
    }

    /** Returns all the codes in ascending order, or nothing if there are more than the limit. */
    public static Optional<List<Code>> list(Position position, int limit, Budget budget) {
        List<Code> codes = new ArrayList<>();
        new Enumeration(position, limit, codes, budget).walk(0);
        return codes.size() > limit
                ? Optional.empty()
                : Optional.of(codes.stream().sorted().toList());
    }

    private void walk(int depth) {
        Node node = nodes.at(depth);
        while (count <= limit && isWorthEntering(node)) {
            int fact = branching.promisingFact(node);
            if (fact == Branching.NONE) {
                if (takeWhole(node)) {
                    return;
                }
                fact = Branching.anyPlacing(node);
            }
            nodes.copyTo(depth + 1, node).affirm(fact);
            walk(depth + 1);
            node.deny(fact);
        }
    }

    private boolean isWorthEntering(Node node) {
        budget.spend(1);
        if (!node.settle()) {
            return false;
        }
        if (barren++ >= BARREN_STEPS) {
            if (search.find(node).isEmpty()) {
                return false;
            }
            barren = 0;
        }
        return true;
    }

    /**
     * Counts or lists all the codes of a node whose tallies are met, if that can be done without branching. Returns
     * whether it did so.
     */
    private boolean takeWhole(Node node) {
        long codes;
        if (node.emptySlots == 0) {
            codes = 1;
            if (listed != null && node.excludedCodes() == 0) {
                listed.add(node.code());
            }
        } else if (listed != null) {
            return false;
        } else if (node.sparePegs == 0) {
            codes = arrangements(node);
        } else if (slotsAreIndependent(node)) {
            codes = product(node);
        } else {
            return false;
        }
        codes -= node.excludedCodes();
        count += codes;
        barren = codes > 0 ? 0 : barren;
        return true;
    }

    private static boolean slotsAreIndependent(Node node) {
        for (int colour = 0; colour < node.slotsOf.length; colour++) {
            if (node.least[colour] > node.placed(colour)
                    || node.most[colour] < Integer.bitCount(node.slotsOf[colour])) {
                return false;
            }
        }
        return true;
    }

    private long product(Node node) {
        long product = 1;
        for (int slots = node.emptySlots;
                slots != 0 && product <= limit + node.tallies.excluded.size();
                slots &= slots - 1) {
            product *= node.choices(Bits.lowest(slots));
        }
        return product;
    }

    /**
     * Returns the number of ways to arrange the unplaced pegs in the empty slots, when all their colours are known.
     *
     * <p>This is the permanent of the matrix of pegs and slots. For each set of k slots, {@code waysToFill} gets the
     * number of ways to put the first k pegs in them. The result is divided by the number of orders of equal pegs.
     */
    private long arrangements(Node node) {
        int empty = node.emptySlots;
        int[] slotsOfPeg = new int[Integer.bitCount(empty)];
        int pegs = 0;
        long orders = 1;
        for (int colour = 0; pegs < slotsOfPeg.length; colour++) {
            for (int copy = 1; copy <= node.least[colour] - node.placed(colour); copy++) {
                slotsOfPeg[pegs++] = node.slotsOf[colour];
                orders *= copy;
            }
        }
        if (waysToFill.length <= empty) {
            waysToFill = new long[1 << node.tallies.rules.pegs()];
            waysToFill[0] = 1;
        }
        for (int set = empty & -empty; set != 0; set = (set - empty) & empty) {
            long ways = 0;
            for (int slots = set & slotsOfPeg[Integer.bitCount(set) - 1]; slots != 0; slots &= slots - 1) {
                ways += waysToFill[set ^ Integer.lowestOneBit(slots)];
            }
            waysToFill[set] = ways;
        }
        return waysToFill[empty] / orders;
    }
}
