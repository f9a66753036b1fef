package mastermind.game;

/** How a game ended. */
public enum Ending {
    SOLVED,
    /** Solved against the lying maker, with the right row named or without. */
    NAMED_LIE,
    MISSED_LIE,
    OUT_OF_ROWS,
    /** The rows ran out against the lying maker, and the right row was named. */
    ONLY_NAMED_LIE,
    GAVE_UP,
    /** "Cheat!" was called, and is not yet judged. */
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
