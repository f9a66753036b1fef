package mastermind.notation.paste;

import java.util.List;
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
import mastermind.notation.text.Numerals;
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
            Pattern.compile("sep=.|```\\w*|(?=[\\s|:=+_-]++$).*(?:[-=_]{5}|\\||\\+--.*\\+).*");

    /** What a spreadsheet shows in a cell that it could not work out. */
    private static final Pattern ERROR_CELL =
            Pattern.compile("\\s*+#(?:\\p{Lu}++[/!?][\\p{Lu}0!]*+[\\s,;|]|(?:NV|#++)[,;\t]).*");

    private LineKinds() {}

    static boolean hasAWord(Line line) {
        return WORD.matcher(line.text()).find();
    }

    /** Whether the line holds words and no feedback. */
    public static boolean mayBeTitle(Line line) {
        if (line.text().length() > LONGEST_ROW || !hasAWord(line) || isHeader(line)) {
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

    /** A table's first column may be called #, and its first cell may hold an error. */
    public static boolean isComment(Line line) {
        return line.isComment()
                && !ERROR_CELL.matcher(line.text()).matches()
                && !(line.text().matches("#[,;\t].*") && isHeader(line));
    }

    /** An empty line, a line of a box, a chat's code fence, or the line by which a spreadsheet names its delimiter. */
    public static boolean isBlank(Line line) {
        return line.isEmpty()
                || (line.text().length() <= LONGEST_ROW
                        && FRAME.matcher(line.text()).matches());
    }

    /** Whether the lines that follow a lone number show it to be the count of a typed game's rows, or its first guess. */
    public static boolean isTyped(Line number, List<Line> rest) {
        List<Line> following = RowNumbers.withHashLabels(rest).stream()
                .filter(line -> !isBlank(line) && !line.isComment() && !isHeader(line))
                .toList();
        int value = Numerals.valueOf(number.text().replaceAll("\\D", ""));
        if (following.stream().allMatch(line -> line.text().matches("[\\s\\d+-]*+"))) {
            boolean counted = following.size() > 1 && following.size() == value;
            boolean paired = following.size() > 1 && following.size() == 2L * value && isFeedback(following.get(1));
            return counted
                    || paired
                    || (number.text().strip().length() > 2
                            && following.size() % 2 == 1
                            && isFeedback(following.get(0)));
        }
        return following.stream()
                .limit(2)
                .anyMatch(line -> isFeedback(line)
                        || !Reading.all(line, GuessGrammar.ANY, FeedbackKind.WHOLE)
                                .isEmpty()
                        || number.text().strip().length() > 2);
    }

    private static boolean isFeedback(Line line) {
        return line.text().length() <= LONGEST_ROW
                && !Reading.feedbackAlone(line, FeedbackKind.WHOLE).isEmpty();
    }
}
