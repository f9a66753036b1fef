package mastermind.solver.search;

import java.util.Arrays;

/**
 * Counting with a weight on each equation. Any weights give a sound bound: the weighted targets cannot pass what the
 * facts can earn at best. Good weights come from iterative scaling, which nudges each equation's odds until its facts
 * are expected to meet its target. Where no fractional code exists the weights run away, and their drift is the proof.
 * Where one does, the odds say which fact is most likely true.
 */
final class WeightedBound {
    /** Far above the rounding error of a few thousand sums, so that rounding never proves anything. */
    private static final double MARGIN = 1e-6;

    private static final double TINY = 1e-3;
    private static final double MAX_WEIGHT = 12;
    private static final int SWEEPS = 2;
    /** A drift this small means that the weights have settled. */
    private static final double CALM = 0.02;

    final Equations equations;
    /** For each term, the probability that it is true. */
    private final double[] chance;

    private final double[] gain;
    private final double[] weight;
    private final double[] drift;
    /** For each depth of the search, the weights to start from, by the equations' identities. */
    private final double[][] weightsAt;

    WeightedBound(Tallies tallies) {
        equations = new Equations(tallies);
        gain = new double[equations.factOf.length];
        chance = new double[2 * gain.length];
        weight = new double[equations.identity.length];
        drift = new double[weight.length];
        weightsAt = new double[2 * tallies.rules.pegs() + 2][weight.length];
    }

    /** Narrows a settled node, improving on the weights that its depth had. False means that no code is left. */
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

    /** How likely an open fact of some tally is, by the last {@link #narrow}. */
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
                // "At most" proves something only under a weight that is not positive.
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
        // The odds that the target asks for, over the odds that the facts have now.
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

    /** Decides each fact whose other value would waste more than the slack. False if there is no slack at all. */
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
