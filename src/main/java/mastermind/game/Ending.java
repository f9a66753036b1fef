package mastermind.game;

/** How a game ended. */
public enum Ending {
    SOLVED,
    OUT_OF_ROWS,
    GAVE_UP,
    /** "Cheat!" was called, and is not yet judged. */
    ACCUSED,
    CAUGHT_CHEAT,
    ACCUSED_WRONGLY;

    public boolean isWin() {
        return this == SOLVED || this == CAUGHT_CHEAT;
    }
}
