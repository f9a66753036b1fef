package mastermind.strategy.guess;

/**
 * This class counts the parts into which each guess splits a set of codes, for all guesses at once. Each code has a
 * <em>lane</em> of bits for each guess, in which only the bit of its feedback is set. The bitwise OR over the codes of
 * a set then shows, in each lane, which feedbacks occur. The number of bits in the lane is the number of parts.
 */
final class PartCounter {
    private static final long WIN_BIT = 1L << FeedbackTable.WIN;

    /** A lane is 2 to this power bits wide. */
    private final int laneShift;

    private final long[][] lanes;

    PartCounter(byte[][] feedbacks, int feedbackCount) {
        laneShift = Integer.SIZE - Integer.numberOfLeadingZeros(feedbackCount - 1);
        lanes = new long[feedbacks.length][(feedbacks.length << laneShift) / Long.SIZE + 1];
        for (int code = 0; code < lanes.length; code++) {
            addLanes(feedbacks[code], lanes[code]);
        }
    }

    static int losing(int count) {
        return count >> 1;
    }

    static int wins(int count) {
        return count & 1;
    }

    /** Returns, for each guess, twice the number of its losing parts, plus one if it can win. */
    byte[] count(int[] set, int[] guesses) {
        long[] union = lanes[set[0]].clone();
        for (int at = 1; at < set.length; at++) {
            unite(union, lanes[set[at]]);
        }
        long laneMask = -1L >>> (Long.SIZE - (1 << laneShift));
        byte[] counts = new byte[guesses.length];
        for (int at = 0; at < guesses.length; at++) {
            int first = guesses[at] << laneShift;
            long lane = (union[first >> 6] >>> first) & laneMask;
            counts[at] = (byte) (2 * Long.bitCount(lane) - Long.bitCount(lane & WIN_BIT));
        }
        return counts;
    }

    private void addLanes(byte[] feedbacks, long[] words) {
        for (int guess = 0; guess < feedbacks.length; guess++) {
            int bit = (guess << laneShift) + feedbacks[guess];
            words[bit >> 6] |= 1L << bit;
        }
    }

    private static void unite(long[] union, long[] words) {
        for (int word = 0; word < union.length; word++) {
            union[word] |= words[word];
        }
    }
}
