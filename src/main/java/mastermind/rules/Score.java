package mastermind.rules;

/** What a guess earns: black for each peg in the right slot, white for each further peg of a colour that the secret has to spare. */
public record Score(int black, int white) {
    public static final Score NONE = new Score(0, 0);

    /** Far more than any board can earn, and small enough that sums never overflow. */
    public static final int MAX_KEYS = 999_999_999;

    public Score {
        if (black < 0 || white < 0 || black > MAX_KEYS || white > MAX_KEYS) {
            throw new IllegalArgumentException("no such score: " + black + ", " + white);
        }
    }

    public int total() {
        return black + white;
    }
}
