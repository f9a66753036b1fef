package mastermind.rules;

/** Black for each peg in the right slot; white for each further peg whose colour the secret still has to spare. */
public record Feedback(int black, int white) {
    public static final Feedback NONE = new Feedback(0, 0);
    /** Far more than any board can earn, and small enough that sums never overflow. */
    public static final int MAX_KEYS = 999_999_999;

    public Feedback {
        if (black < 0 || white < 0 || black > MAX_KEYS || white > MAX_KEYS) {
            throw new IllegalArgumentException("no such feedback: " + black + ", " + white);
        }
    }

    public int total() {
        return black + white;
    }

    /** How many key pegs must be added, removed or recoloured to turn this feedback into the other. */
    public int distanceTo(Feedback other) {
        int onEither = Math.max(Math.abs(black - other.black), Math.abs(white - other.white));
        return Math.max(onEither, Math.abs(total() - other.total()));
    }
}
