package mastermind.rules;

/** A row's place on the board, from 0. A clue is numbered by a plain int, which differs once a row is set aside. */
public record RowIndex(int value) {
    public RowIndex {
        if (value < 0) {
            throw new IllegalArgumentException("no such row: " + value);
        }
    }
}
