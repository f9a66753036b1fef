package mastermind.rules;

/**
 * This class implements the SplitMix64 generator. Java has one too, but does not promise to keep its sequence, and a
 * seed must give the same numbers in every release.
 */
public final class SplitMix {
    private static final long STEP = 0x9E3779B97F4A7C15L;

    private SplitMix() {}

    public static long first(long seed) {
        return output(seed, 0);
    }

    /** Returns the number at this index of the seed's sequence. The index counts from 0. */
    public static long output(long seed, int index) {
        long bits = seed + (index + 1) * STEP;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }
}
