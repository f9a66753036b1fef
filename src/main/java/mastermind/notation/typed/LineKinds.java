package mastermind.notation.typed;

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
    private static final Pattern DATE_OR_TIME = Pattern.compile(
            "(19|20)\\d\\d-\\d\\d-\\d\\d|\\d\\d?[-/.]\\d\\d?[-/.](19|20)?\\d\\d|\\b\\d\\d?:\\d\\d|(?<=(?i:digits|numbers|colors|colours) )\\d-\\d");
    private static final Pattern FRAME =
            Pattern.compile("sep=.|```\\w*|(?=.*(?:[-=_]{5}|\\||\\+--.*\\+))[\\s|:=+_-]++");

    private LineKinds() {}

    /** Whether the line holds words and no feedback. */
    public static boolean mayBeTitle(Line line) {
        if (line.text().length() > LONGEST_ROW || !WORD.matcher(line.text()).find() || isHeader(line)) {
            return false;
        }
        return Reading.all(undated(line), GuessGrammar.ANY, FeedbackKind.WHOLE).stream()
                .allMatch(reading ->
                        reading.feedback().notation().isRare() && !GuessGrammar.isOfOneKind(reading.symbols()));
    }

    /** A date, a time or a range of digits looks like a pair of counts, and the end of a question like feedback that is unknown. */
    static Line undated(Line line) {
        return line.with(DATE_OR_TIME.matcher(line.text()).replaceAll("date").replaceFirst("(?<=\\S)\\?++\\s*+$", ""));
    }

    public static boolean isHeader(Line line) {
        return Headers.parse(line)
                        .filter(header -> Headers.isAboutBoard(header) || SaveReader.isVersion(header))
                        .isPresent()
                || Spreadsheet.headedBy(line).isPresent();
    }

    /** A table's first column may be called #. */
    public static boolean isComment(Line line) {
        return line.isComment() && !(line.text().matches("#[,;\t].*") && isHeader(line));
    }

    /** An empty line, a line of a box, a chat's code fence, or the line by which a spreadsheet names its delimiter. */
    public static boolean isBlank(Line line) {
        return line.isEmpty()
                || (line.text().length() <= LONGEST_ROW
                        && FRAME.matcher(line.text()).matches());
    }
}
