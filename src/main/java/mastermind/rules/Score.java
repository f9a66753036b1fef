package mastermind.rules;

/**
 * A score is what a guess earns: a black for each peg in the right slot, and whites for right colours in other slots,
 * as the {@link Scoring} counts them.
 *
 * @param marks the slots under which the key pegs stand, if the rules reveal that
 */
public record Score(int black, int white, Marks marks) {
    public static final Score NONE = new Score(0, 0);

    /**
     * This limit on a count is far more than any board can earn, and small enough that a sum of two never overflows.
     */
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
