package mastermind.game;

/** How a game ended. */
public enum Ending {
    SOLVED,
    /** Solved against the lying maker, with the right row named or without. */
    NAMED_LIE,
    MISSED_LIE,
    OUT_OF_ROWS,
    GAVE_UP,
    /** "Cheat!" was called, and is not yet judged. */
    ACCUSED,
    CAUGHT_CHEAT,
    ACCUSED_WRONGLY;

    public boolean isWin() {
        return this == SOLVED || this == NAMED_LIE || this == MISSED_LIE || this == CAUGHT_CHEAT;
    }
}
