package mastermind.notation.text;

/** Something that a reader skipped or assumed, which the user is told. */
public record Note(Kind kind, String detail) {
    public enum Kind {
        TITLE_SKIPPED,
        COLOURS_ASSUMED,
        COLUMN_IGNORED,
        OPTIONS_IGNORED
    }
}
