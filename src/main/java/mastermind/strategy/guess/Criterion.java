package mastermind.strategy.guess;

import java.util.Arrays;
import java.util.function.IntToLongFunction;

/**
 * A criterion is the cost that a one-step strategy makes as small as it can. No part has a negative cost, and a part of
 * one code costs nothing.
 */
public enum Criterion {
    LARGEST_PART,
    EXPECTED_SIZE,
    ENTROPY,
    FEW_PARTS;

    /** This is one bit of information about one code, in the fixed-point units of {@link #ENTROPY}. */
    static final long BIT = 1L << 35;

    /** Returns the cost of one part, for each size from 0 up to the number of codes. */
    long[] costs(int codes) {
        return switch (this) {
            case LARGEST_PART, FEW_PARTS -> table(codes, size -> Math.max(0, size - 1));
            case EXPECTED_SIZE -> table(codes, size -> size * (size - 1L));
            case ENTROPY -> sizeTimesLog(codes);
        };
    }

    long cost(int[] parts, long[] costs) {
        long cost = 0;
        for (int size : parts) {
            cost = this == LARGEST_PART ? Math.max(cost, costs[size]) : cost + costs[size];
        }
        return cost;
    }

    /** Returns the size of the largest part that a split can have while it still costs less than the limit. */
    int largestPartUnder(long limit, long[] costs) {
        int size = 1;
        while (size + 1 < costs.length && costs[size + 1] < limit) {
            size++;
        }
        return size;
    }

    private static long[] table(int codes, IntToLongFunction cost) {
        long[] table = new long[codes + 1];
        Arrays.setAll(table, cost);
        return table;
    }

    /**
     * Returns n times log2(n) for each size n, in fixed point. Each logarithm is the sum of the rounded logarithms of
     * its prime factors, so that splits of equal entropy tie exactly.
     */
    private static long[] sizeTimesLog(int codes) {
        long[] logs = new long[codes + 1];
        for (int prime = 2; prime <= codes; prime++) {
            if (logs[prime] == 0) {
                long log = Math.round(StrictMath.log(prime) / StrictMath.log(2) * BIT);
                for (long power = prime; power <= codes; power *= prime) {
                    for (int multiple = (int) power; multiple <= codes; multiple += (int) power) {
                        logs[multiple] += log;
                    }
                }
            }
        }
        return table(codes, size -> size * logs[size]);
    }
}
