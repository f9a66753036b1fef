package mastermind.game;

/** A level says what kind of reasoning a puzzle needs. */
public enum Level implements Opponent {
    /** Every step of the solution uses only one row. */
    EASY,
    /** Some step must take two rows together. */
    MEDIUM,
    /** Some step must suppose a fact, and follow it to a contradiction. */
    HARD
}
