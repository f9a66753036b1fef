package mastermind.notation.text;

/** These constants say what a number in a text stands for, so that a {@link BadInput} can name it. */
public enum Expected {
    POSITIONS,
    PEGS,
    COLOURS,
    ROWS,
    SLOT,
    TRIES,
    CHECKED_ROW,
    COLOUR,
    BLACK,
    WHITE
}
