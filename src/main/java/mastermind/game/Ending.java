package mastermind.game;

/** An ending says how a game ended. */
public enum Ending {
    SOLVED,
    /**
     * The player solved the code against the lying maker, and named the row with the lie. In {@link #MISSED_LIE} the
     * player solved the code but did not name that row.
     */
    NAMED_LIE,
    MISSED_LIE,
    OUT_OF_ROWS,
    /** The rows ran out against the lying maker, but the player named the row with the lie. */
    ONLY_NAMED_LIE,
    GAVE_UP,
    /** The player has called "Cheat!", and the call has not been judged yet. */
    ACCUSED,
    CAUGHT_CHEAT,
    ACCUSED_WRONGLY;

    public boolean isWin() {
        return this == SOLVED || this == NAMED_LIE || this == MISSED_LIE || this == CAUGHT_CHEAT;
    }

    public static Ending afterTheLieQuestion(boolean solved, boolean named) {
        if (solved) {
            return named ? NAMED_LIE : MISSED_LIE;
        }
        return named ? ONLY_NAMED_LIE : OUT_OF_ROWS;
    }
}
