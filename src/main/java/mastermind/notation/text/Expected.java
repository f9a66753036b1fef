package mastermind.notation.text;

/** What a number in a text stands for, for use in a {@link BadInput}. */
public enum Expected {
    POSITIONS,
    PEGS,
    COLOURS,
    ROWS,
    SLOT,
    TRIES,
    COLOUR,
    BLACK,
    WHITE
}
