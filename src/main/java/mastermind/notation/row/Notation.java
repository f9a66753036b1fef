package mastermind.notation.row;

/** The ways to write feedback. A file keeps to one, and where two suit it equally the earlier is meant. */
public enum Notation {
    PAIR,
    WORDED,
    KEY_PEGS,
    /** One under each peg. */
    MARKS,
    /** One bare count, where the rules say what it counts. */
    SINGLE,
    /** A word for no key pegs, at home in any file. */
    NONE,
    X_AND_O,
    RED_AND_WHITE,
    /** Key pegs as + and -. */
    SIGNS,
    SIGNS_APART,
    SIGNS_AFTER_DASH,
    /** Counts such as +1 -2. */
    SIGNED,
    /** A lone 0, which is at home only where a pair of numbers is not. */
    ZERO;

    boolean suits(Notation style) {
        return this == ZERO ? style.compareTo(X_AND_O) >= 0 && style != ZERO : this == style || this == NONE;
    }

    /** Its marks are also letters, dashes or minus signs, so a reading without them is the likelier. */
    public boolean isRare() {
        return compareTo(X_AND_O) >= 0;
    }

    public boolean isSigns() {
        return this == SIGNS || this == SIGNS_APART || this == SIGNS_AFTER_DASH;
    }
}
