package mastermind.notation.row;

/** These are the ways to write feedback. A text keeps to one, and where two suit it equally the earlier is meant. */
public enum Notation {
    /** The counts have words, or letters of which B is black. */
    WORDED,
    /** The counts have letters of which B is white, as in 1A2B. */
    LETTERED,
    PAIR,
    /** There is one bare count, and the rules say what it counts. */
    SINGLE,
    /** Each peg has a mark under it. */
    MARKS,
    KEY_PEGS,
    X_AND_O,
    O_AND_X,
    RED_AND_WHITE,
    /** The key pegs are + and -. */
    SIGNS,
    SIGNS_AFTER_DASH,
    /** The counts have signs, as in +1 -2. */
    SIGNED
}
