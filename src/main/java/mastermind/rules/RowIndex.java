package mastermind.rules;

/**
 * This record holds the place of a row on the board, counted from 0. The clues of a position are numbered by plain ints
 * instead, because the two numberings differ once a row is set aside.
 */
public record RowIndex(int value) {
    public RowIndex {
        if (value < 0) {
            throw new IllegalArgumentException("no such row: " + value);
        }
    }
}
