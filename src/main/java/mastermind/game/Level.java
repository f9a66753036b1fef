package mastermind.game;

/** The thinking that a puzzle needs. */
public enum Level implements Opponent {
    /** Steps of one row are enough. */
    EASY,
    /** Two rows must be taken together. */
    MEDIUM,
    /** Something must be supposed. */
    HARD
}
