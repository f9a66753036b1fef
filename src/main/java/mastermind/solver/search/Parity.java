package mastermind.solver.search;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * This class solves a node's exact equations modulo 2, by Gaussian elimination. {@link WeightedBound} cannot refute a
 * node whose equations have a solution in fractions, even if whole numbers would need some sum to be both even and odd.
 * Without this check, the search would try every arrangement of such a node.
 */
final class Parity {
    private Parity() {}

    /**
     * Returns false if the equations prove that the node has no code. True proves nothing. The node must be settled.
     */
    static boolean allows(Node node, Equations equations) {
        equations.describe(node);
        // Each equation is a row of bits, one for each variable. The bit after those holds the parity of its sum.
        int sum = equations.variables;
        Map<Integer, BitSet> byFirstVariable = new HashMap<>();
        for (int equation = 0; equation < equations.size; equation++) {
            BitSet row = equations.exact[equation] ? rowOf(equations, equation) : new BitSet();
            for (BitSet earlier = byFirstVariable.get(row.nextSetBit(0));
                    earlier != null;
                    earlier = byFirstVariable.get(row.nextSetBit(0))) {
                row.xor(earlier);
            }
            if (row.nextSetBit(0) == sum) {
                return false;
            }
            if (!row.isEmpty()) {
                byFirstVariable.put(row.nextSetBit(0), row);
            }
        }
        return true;
    }

    private static BitSet rowOf(Equations equations, int equation) {
        BitSet row = new BitSet();
        int sum = equations.target[equation];
        for (int at = equations.firstTerm[equation]; at < equations.firstTerm[equation + 1]; at++) {
            row.flip(equations.terms[at] >> 1);
            sum += equations.terms[at] & 1;
        }
        row.set(equations.variables, sum % 2 != 0);
        return row;
    }
}
