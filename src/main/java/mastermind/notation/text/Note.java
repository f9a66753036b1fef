package mastermind.notation.text;

/** Something that a reader skipped or decided, which the user is told. */
public record Note(Kind kind, String detail) {
    public enum Kind {
        TITLE_SKIPPED,
        COMMENT_SKIPPED,
        COLUMN_IGNORED,
        OPTIONS_IGNORED,
        ROW_NUMBERS,
        NUMBERS_AS_PEGS,
        LOOKS_LIKE_MARKS,
        B_IS_BLACK
    }

    public Note {
        detail = BadInput.quotable(detail.strip());
    }
}
