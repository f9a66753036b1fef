package mastermind.strategy.guess;

import java.util.function.IntToLongFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** What a one-step strategy makes as small as it can, from the sizes of a guess's parts. */
public enum Criterion {
    LARGEST_PART,
    EXPECTED_SIZE,
    ENTROPY,
    FEW_PARTS;

    /** One bit of information about one code, in the fixed-point units of {@link #ENTROPY}. */
    static final long BIT = 1L << 35;

    /** The cost of a split of up to this many codes. */
    ToLongFunction<int[]> costFor(int codes) {
        return switch (this) {
            case LARGEST_PART -> Criterion::largest;
            case EXPECTED_SIZE -> sumOf(table(codes, size -> (long) size * size));
            case ENTROPY -> sumOf(sizeTimesLog(codes));
            case FEW_PARTS -> sumOf(table(codes, size -> -Integer.signum(size)));
        };
    }

    /** The cost of a split in which every code stands alone, which nothing beats. */
    long perfectCost(int codes) {
        return switch (this) {
            case LARGEST_PART -> 1;
            case EXPECTED_SIZE -> codes;
            case ENTROPY -> 0;
            case FEW_PARTS -> -codes;
        };
    }

    static long largest(int[] parts) {
        int largest = 0;
        for (int size : parts) {
            largest = Math.max(largest, size);
        }
        return largest;
    }

    static ToLongFunction<int[]> sumOf(long[] costOfSize) {
        return parts -> {
            long sum = 0;
            for (int size : parts) {
                sum += costOfSize[size];
            }
            return sum;
        };
    }

    private static long[] table(int codes, IntToLongFunction cost) {
        return IntStream.rangeClosed(0, codes).mapToLong(cost).toArray();
    }

    /** Each logarithm is the sum of its primes' rounded logarithms, so that splits of equal entropy tie exactly. */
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
