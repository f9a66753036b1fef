package mastermind.notation.typed;

import java.util.Optional;
import java.util.regex.Pattern;
import mastermind.notation.row.GuessGrammar;
import mastermind.notation.row.Reading;
import mastermind.notation.row.Spreadsheet;
import mastermind.notation.text.Line;
import mastermind.rules.FeedbackKind;

/** Tells the lines that are not rows: titles, headers and those that are skipped. */
public final class LineKinds {
    static final int LONGEST_ROW = 1000;

    private static final Pattern WORD = Pattern.compile("\\p{L}{2}");
    private static final Pattern DATE_OR_TIME =
            Pattern.compile("(19|20)\\d\\d-\\d\\d-\\d\\d|\\d\\d?[-/.]\\d\\d?[-/.](19|20)?\\d\\d|\\b\\d\\d?:\\d\\d");

    private LineKinds() {}

    /** Whether the line holds words and no feedback. */
    public static boolean mayBeTitle(Line line) {
        if (!WORD.matcher(line.text()).find() || line.text().length() > LONGEST_ROW || isHeader(line)) {
            return false;
        }
        // A date or a time looks like a pair of counts, and the end of a question like feedback that is unknown.
        Line undated = new Line(
                line.number(),
                DATE_OR_TIME.matcher(line.text()).replaceAll("date").replaceFirst("(?<=\\S)\\?+\\s*$", ""));
        return Reading.all(undated, new GuessGrammar(Optional.empty(), false), FeedbackKind.WHOLE)
                .isEmpty();
    }

    public static boolean isHeader(Line line) {
        return Headers.parse(line)
                        .filter(header -> Headers.isAboutBoard(header) || SaveReader.isVersion(header))
                        .isPresent()
                || Spreadsheet.headedBy(line).isPresent();
    }

    /** A comment, a chat's code fence, or the line by which a spreadsheet names its delimiter. A table's first column may be called #. */
    public static boolean isSkipped(Line line) {
        return line.isComment()
                ? !(line.text().matches("#[,;\t].*") && isHeader(line))
                : line.text().matches("sep=.|```\\w*");
    }
}
