package mastermind.notation.text;

/**
 * Something else that a text may have meant. It counts only where no code fits the text as it was read.
 *
 * @param line the one that leaves it open
 * @param firstRow where the game starts under this reading
 */
public record OtherReading(Kind kind, Support support, long line, int firstRow) {
    public enum Kind {
        ALL_DIGITS,
        O_IS_EXACT,
        WHITES_FIRST,
        TOTAL_FIRST,
        TOTAL_SECOND,
        BLACKS_ALONE,
        TOTAL_ALONE,
        NEW_GAME
    }

    /** What the text itself says for it. */
    public enum Support {
        /** The text is plain, and its verdict stands. */
        NONE,
        /** The text leaves it open, and so is refused. */
        OPEN,
        /** The text shows it to be meant, and so it is taken. */
        SHOWN
    }
}
