package mastermind.notation.paste;

import static mastermind.notation.row.Patterns.has;
import static mastermind.notation.row.Patterns.is;
import static mastermind.notation.row.Patterns.without;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import mastermind.notation.row.KeyPegWords;
import mastermind.notation.row.Spreadsheet;
import mastermind.notation.save.SaveReader;
import mastermind.notation.text.Headers;
import mastermind.notation.text.Headers.Header;
import mastermind.notation.text.Line;
import mastermind.notation.text.Numerals;

/** This class tells the kinds of line in a text apart, before its rows are known. */
public final class LineKinds {
    static final int LONGEST_ROW = 1000;
    private static final String FRAME = "sep=.|```\\w*|(?=[\\s|:=+_-]++$).*(?:[-=_]{5}|\\||\\+--.*\\+).*";

    /** A spreadsheet shows this in a cell that it could not work out. */
    private static final String ERROR_CELL = "\\s*+#(?:\\p{Lu}++[/!?][\\p{Lu}0!]*+[\\s,;|]|(?:NV|#++)[,;\t]).*";

    /**
     * These are the headers of a typed game, with their values where a row's label may look the same: "Feedback: 1 0"
     * is no header.
     */
    private static final String HEADER = "(?:pegs|colours|repeats|known|means|" + Headers.YES_OR_NO
            + "):.*|tries:-?\\d++|scoring:[\\w-]++|checked:\\d[\\d\\s,]*+|feedback:(?i:black|white|total|whole|slots)";

    private static final Map<String, String> SYNONYMS = Map.of(
            "colors",
            "colours",
            "colour",
            "colours",
            "color",
            "colours",
            "repeat",
            "repeats",
            "duplicates",
            "repeats",
            "leading-zeros",
            "leading-zero");

    private LineKinds() {}

    static boolean hasAWord(String text) {
        return has(text, "\\p{L}{2}");
    }

    /**
     * Returns whether the line could stand above a contest file: it holds words or a date, and is neither a header nor
     * a score.
     */
    public static boolean mayBeTitle(Line line) {
        return line.text().length() <= LONGEST_ROW
                && (hasAWord(line.text()) || Decoration.removed(line).isEmpty())
                && header(line).isEmpty()
                && !SaveReader.isVersionLine(line)
                && !has(line, KeyPegWords.ANY);
    }

    /** Returns the line as a header of a typed game, under its usual name. */
    static Optional<Header> header(Line line) {
        return Headers.parse(line)
                .map(header -> new Header(line, SYNONYMS.getOrDefault(header.name(), header.name()), header.value()))
                .filter(header -> is(header.name() + ":" + header.value(), HEADER));
    }

    /** Returns the name of the line's header, if it is one that starts a new game when it is given again. */
    static Optional<String> boardHeader(Line line) {
        return header(line).map(Header::name).filter(name -> !is(name, "known|means|checked"));
    }

    /**
     * Returns whether the line is a comment. A line of a table may also start with #, as the title of its first column
     * or as an error in its first cell.
     */
    public static boolean isComment(Line line) {
        return line.isComment()
                && !is(line, ERROR_CELL)
                && !(is(line, "#[,;\t].{0,999}") && Spreadsheet.headedBy(line).isPresent());
    }

    /**
     * Returns whether it is an empty line, a line of a box, a chat's code fence, or the line by which a spreadsheet
     * names its delimiter.
     */
    public static boolean isBlank(Line line) {
        return line.isEmpty() || (line.text().length() <= LONGEST_ROW && is(line, FRAME));
    }

    /**
     * Returns whether the lines that follow a lone number show it to be the count of a typed game's rows, or its first
     * guess.
     */
    public static boolean isTyped(Line number, List<Line> rest) {
        List<Line> following = rest.stream()
                .filter(line -> !isBlank(line) && !line.text().startsWith("# "))
                .toList();
        int value = Numerals.valueOf(without(number.text(), "\\D"));
        boolean counted = following.size() > 1 && (following.size() == value || following.size() == 2L * value);
        return counted
                || number.text().strip().length() > 2
                || following.stream().limit(2).anyMatch(line -> has(line, "[^\\s\\d+-]"));
    }
}
