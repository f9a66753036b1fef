package mastermind.rules;

/**
 * What a guess earns: black for each peg in the right slot, and white for a right colour elsewhere, as the {@link Scoring} counts those.
 *
 * @param marks where they stand, if the rules tell that
 */
public record Score(int black, int white, Marks marks) {
    public static final Score NONE = new Score(0, 0);

    /** Far more than any board can earn, and small enough that sums never overflow. */
    public static final int MAX_KEYS = 999_999_999;

    public Score {
        if (black < 0 || white < 0 || black > MAX_KEYS || white > MAX_KEYS) {
            throw new IllegalArgumentException("no such score: " + black + ", " + white);
        }
    }

    public Score(int black, int white) {
        this(black, white, Marks.ABSENT);
    }

    public int total() {
        return black + white;
    }
}
