package mastermind.solver.count;

import java.math.BigInteger;

/**
 * This record holds a number of codes, which is exact, an estimate or a lower bound. For an estimate, the true number
 * lies between {@code low} and {@code high} at least nine times in ten.
 */
public record Count(BigInteger value, Kind kind, BigInteger low, BigInteger high) {
    public enum Kind {
        EXACT,
        ESTIMATE,
        /** Only a proven lower bound is known. */
        AT_LEAST
    }

    static Count atLeast(BigInteger proven, BigInteger ofAll) {
        return new Count(proven, Kind.AT_LEAST, proven, ofAll);
    }

    public boolean exact() {
        return kind == Kind.EXACT;
    }

    public static Count exactly(BigInteger value) {
        return new Count(value, Kind.EXACT, value, value);
    }

    public static Count exactly(long value) {
        return exactly(BigInteger.valueOf(value));
    }

    /** Returns the information that is still missing, which is the logarithm of the count to base 2. */
    public double bits() {
        return Math.log(value.doubleValue()) / Math.log(2);
    }
}
