package mastermind.solver.search;

import java.util.Arrays;

/**
 * This class narrows a node by adding up its {@link Equations}, each multiplied by a weight. In the sum, each fact has
 * a gain. The slack is the sum of the positive gains less the weighted targets. A node with negative slack has no code,
 * and a fact is decided if its other value would waste more than the slack. This is sound for any weights, provided
 * that no "at most" equation has a positive one.
 *
 * <p>Good weights come from iterative scaling, which adjusts the odds of each equation's facts until they are expected
 * to meet its target. If the equations have no solution even in fractions, the weights grow without limit, and their
 * change in one round, called the drift, serves as the weights that prove it. If they have a solution, the odds say how
 * likely each fact is, which guides the branching.
 */
final class WeightedBound {
    /**
     * This is added to the slack. It is far above the rounding error of a few thousand sums, so that rounding never
     * proves anything.
     */
    private static final double MARGIN = 1e-6;

    private static final double TINY = 1e-3;
    private static final double MAX_WEIGHT = 12;
    private static final int SWEEPS = 2;
    /** A drift this small means that the weights have settled. */
    private static final double CALM = 0.02;

    final Equations equations;
    /** For each term, this holds the probability that it is true. */
    private final double[] chance;

    private final double[] gain;
    private final double[] weight;
    private final double[] drift;
    /** For each depth of the search, this holds the weights to start from, indexed by {@link Equations#identity}. */
    private final double[][] weightsAt;

    WeightedBound(Tallies tallies) {
        equations = new Equations(tallies);
        gain = new double[equations.factOf.length];
        chance = new double[2 * gain.length];
        weight = new double[equations.identity.length];
        drift = new double[weight.length];
        weightsAt = new double[2 * tallies.rules.pegs() + 2][weight.length];
    }

    /**
     * Narrows a settled node. It starts from the weights that are stored for this depth, and improves them for at most
     * the given number of rounds. Returns false if that shows that no code is left.
     */
    boolean narrow(Node node, int depth, int rounds) {
        double[] weights = weightsAt[depth];
        equations.describe(node);
        for (int equation = 0; equation < equations.size; equation++) {
            double known = weights[equations.identity[equation]];
            weight[equation] = Math.max(-MAX_WEIGHT, Math.min(equations.exact[equation] ? MAX_WEIGHT : 0, known));
        }
        if (!denyWaste(node, weight)) {
            return false;
        }
        for (int variable = 0; variable < equations.variables; variable++) {
            double odds = Math.exp(Math.max(-2 * MAX_WEIGHT, Math.min(2 * MAX_WEIGHT, gain[variable])));
            chance[2 * variable + 1] = 1 / (1 + odds);
            chance[2 * variable] = odds * chance[2 * variable + 1];
        }
        for (int round = 0; round < rounds; round++) {
            double moved = scale();
            if (!denyWaste(node, drift)) {
                return false;
            }
            if (moved < CALM) {
                break;
            }
        }
        for (int equation = 0; equation < equations.size; equation++) {
            weights[equations.identity[equation]] = weight[equation];
        }
        System.arraycopy(weights, 0, weightsAt[depth + 1], 0, weights.length);
        return denyWaste(node, weight) && node.settle();
    }

    /**
     * Returns the chance that the fact is true, as the last call of {@link #narrow} estimated it. The fact must be an
     * open fact of some tally.
     */
    double chanceOf(int fact) {
        return chance[2 * equations.variableOf(fact)];
    }

    /** Makes a few sweeps over the equations, and returns the furthest that a weight drifted. */
    private double scale() {
        Arrays.fill(drift, 0, equations.size, 1);
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            for (int equation = 0; equation < equations.size; equation++) {
                scale(equation);
            }
        }
        double moved = 0;
        for (int equation = 0; equation < equations.size; equation++) {
            double step = Math.log(drift[equation]);
            weight[equation] += step;
            drift[equation] = step;
            if (!equations.exact[equation]) {
                // An "at most" equation gives a sound bound only if its weight is not positive.
                weight[equation] = Math.min(0, weight[equation]);
                drift[equation] = Math.min(0, step);
            }
            moved = Math.max(moved, Math.abs(step));
        }
        return moved;
    }

    private void scale(int equation) {
        int[] terms = equations.terms;
        int from = equations.firstTerm[equation];
        int to = equations.firstTerm[equation + 1];
        double expected = 0;
        for (int at = from; at < to; at++) {
            expected += chance[terms[at]];
        }
        int target = equations.target[equation];
        if (!equations.exact[equation] && expected <= target && weight[equation] == 0 && drift[equation] == 1) {
            return;
        }
        int count = to - from;
        // The factor is the odds that the target asks for, divided by the odds that the facts have now.
        double factor = (target + TINY)
                * (count - expected + TINY)
                / ((expected + TINY) * (Math.max(0, count - target) + TINY));
        if (!equations.exact[equation] && factor > 1) {
            factor = Math.min(factor, Math.exp(-weight[equation]) / drift[equation]);
        }
        drift[equation] *= factor;
        for (int at = from; at < to; at++) {
            int term = terms[at];
            double yes = chance[term] * factor;
            double no = chance[term ^ 1];
            double share = 1 / (yes + no);
            chance[term] = yes * share;
            chance[term ^ 1] = no * share;
        }
    }

    /**
     * Decides each fact whose other value would waste more than the slack under these weights. Returns false if the
     * slack is negative, which means that the node has no code.
     */
    private boolean denyWaste(Node node, double[] weights) {
        Arrays.fill(gain, 0, equations.variables, 0);
        double slack = MARGIN;
        for (int equation = 0; equation < equations.size; equation++) {
            double each = weights[equation];
            int negated = 0;
            for (int at = equations.firstTerm[equation]; at < equations.firstTerm[equation + 1]; at++) {
                int term = equations.terms[at];
                negated += term & 1;
                gain[term >> 1] += (term & 1) == 0 ? each : -each;
            }
            slack += each * (negated - equations.target[equation]);
        }
        for (int variable = 0; variable < equations.variables; variable++) {
            slack += (gain[variable] + Math.abs(gain[variable])) / 2;
        }
        if (slack < 0) {
            return false;
        }
        for (int variable = 0; variable < equations.variables; variable++) {
            if (gain[variable] > slack) {
                node.affirm(equations.factOf[variable]);
            } else if (-gain[variable] > slack) {
                node.deny(equations.factOf[variable]);
            }
        }
        return true;
    }
}
