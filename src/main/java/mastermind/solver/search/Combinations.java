package mastermind.solver.search;

import mastermind.rules.Rules;

/** This class holds tables of binomial coefficients and factorials, up to the greatest number of pegs. */
public final class Combinations {
    private static final long[][] CHOOSE = new long[Rules.MAX_PEGS + 1][Rules.MAX_PEGS + 1];
    private static final long[] FACTORIAL = new long[Rules.MAX_PEGS + 1];

    static {
        for (int n = 0; n <= Rules.MAX_PEGS; n++) {
            FACTORIAL[n] = n == 0 ? 1 : n * FACTORIAL[n - 1];
            CHOOSE[n][0] = 1;
            for (int k = 1; k <= n; k++) {
                CHOOSE[n][k] = CHOOSE[n - 1][k - 1] + CHOOSE[n - 1][k];
            }
        }
    }

    private Combinations() {}

    public static long choose(int n, int k) {
        return CHOOSE[n][k];
    }

    public static long factorial(int n) {
        return FACTORIAL[n];
    }
}
