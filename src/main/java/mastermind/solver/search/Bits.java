package mastermind.solver.search;

/**
 * This class stores sets of small numbers as bits. A set of slots is an int, and a set of colours is a pair of longs.
 */
final class Bits {
    private Bits() {}

    static int lowest(int set) {
        return Integer.numberOfTrailingZeros(set);
    }

    static boolean has(int set, int member) {
        return (set >> member & 1) != 0;
    }

    /**
     * Returns the least colour that is at least {@code from} in the pair of words at {@code offset}, or -1 if there is
     * none.
     */
    static int nextColour(long[] words, int offset, int from) {
        if (from < Long.SIZE) {
            long low = words[offset] >>> from;
            if (low != 0) {
                return from + Long.numberOfTrailingZeros(low);
            }
        }
        int start = Math.max(from, Long.SIZE);
        long high = words[offset + 1] >>> start;
        return high == 0 ? -1 : start + Long.numberOfTrailingZeros(high);
    }

    static void addColour(long[] words, int offset, int colour) {
        words[offset + (colour >> 6)] |= 1L << colour;
    }

    static void removeColour(long[] words, int offset, int colour) {
        words[offset + (colour >> 6)] &= ~(1L << colour);
    }
}
