package mastermind.notation.text;

import java.util.List;

/**
 * A note tells the user about something that a reader skipped or decided. A note about skipped lines holds their
 * numbers.
 */
public record Note(Kind kind, String detail, List<Long> lines) {
    public enum Kind {
        TITLE_SKIPPED,
        COMMENT_SKIPPED,
        LINES_SKIPPED,
        COLUMN_IGNORED,
        OPTIONS_IGNORED,
        LOOKS_LIKE_MARKS,
        BULLS_AND_COWS
    }

    public Note {
        detail = BadInput.quotable(detail.strip());
    }

    public Note(Kind kind, String detail) {
        this(kind, detail, List.of());
    }

    /** Returns one note for all the skipped lines, which quotes the first of them. The list must not be empty. */
    public static Note skipped(List<Line> lines) {
        Line first = lines.get(0);
        Kind alone = first.isComment()
                ? Kind.COMMENT_SKIPPED
                : first.number() == 1 ? Kind.TITLE_SKIPPED : Kind.LINES_SKIPPED;
        return new Note(
                lines.size() == 1 ? alone : Kind.LINES_SKIPPED,
                first.text(),
                lines.stream().map(Line::number).distinct().toList());
    }
}
