package mastermind.notation.text;

/** These are the two ways to write a game's board and rows. A save has the typed form, with further header lines. */
public enum Format {
    CONTEST,
    TYPED
}
