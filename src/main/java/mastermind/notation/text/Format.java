package mastermind.notation.text;

/** The two ways to write a game. A save is a typed game with further header lines. */
public enum Format {
    CONTEST,
    TYPED
}
