package mastermind.notation.paste;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import mastermind.notation.row.GuessGrammar;
import mastermind.notation.row.MarksGrammar;
import mastermind.notation.row.Reading;
import mastermind.notation.row.Spreadsheet;
import mastermind.notation.save.SaveReader;
import mastermind.notation.text.Headers;
import mastermind.notation.text.Line;
import mastermind.rules.FeedbackKind;

/** Tells the lines that are not rows: titles, headers and those that are skipped. */
public final class LineKinds {
    static final int LONGEST_ROW = 1000;

    private static final Map<String, String> SYNONYMS = Map.of(
            "colors",
            Headers.COLOURS,
            "colour",
            Headers.COLOURS,
            "color",
            Headers.COLOURS,
            "repeat",
            Headers.REPEATS,
            "duplicates",
            Headers.REPEATS,
            "leading-zeros",
            Headers.LEADING_ZERO);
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
        if (Reading.all(line, GuessGrammar.ANY, FeedbackKind.SLOTS).stream()
                .anyMatch(reading -> reading.hasAMarkForEachPeg()
                        && GuessGrammar.ANY.isPlausible(reading.symbols())
                        && (reading.feedback().keys() > 0 || MarksGrammar.hasSquares(line.text())))) {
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
        return boardHeader(line).isPresent()
                || SaveReader.isVersionLine(line)
                || Spreadsheet.headedBy(line).isPresent();
    }

    /** The line as a header that states something of the board, under its usual name. */
    static Optional<Headers.Header> boardHeader(Line line) {
        return Headers.parse(line)
                .map(header ->
                        new Headers.Header(line, SYNONYMS.getOrDefault(header.name(), header.name()), header.value()))
                .filter(header ->
                        Set.of(Headers.PEGS, Headers.COLOURS, Headers.REPEATS, Headers.LEADING_ZERO, Headers.KNOWN)
                                        .contains(header.name())
                                || (header.name().equals(Headers.TRIES)
                                        && header.value().matches("-?\\d++"))
                                || (header.name().equals(Headers.SCORING)
                                        && header.value().matches("[\\w-]++"))
                                || (header.name().equals(Headers.FEEDBACK)
                                        && header.value().matches("(?i)black|white|total|whole|slots")));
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
