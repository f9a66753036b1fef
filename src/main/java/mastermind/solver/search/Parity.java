package mastermind.solver.search;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * Solves a node's exact equations modulo 2. Weights cannot refute a node that has a fractional code, though an even sum may
 * have to be odd in it; the search would then try every arrangement.
 */
final class Parity {
    private Parity() {}

    /** False means that the settled node has no code. */
    static boolean allows(Node node, Equations equations) {
        equations.describe(node);
        // The bit after the variables is the sum that a row must have.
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
