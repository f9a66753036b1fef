package mastermind.notation.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.notation.row.GuessGrammar;
import mastermind.notation.row.Reading;
import mastermind.notation.row.RowWords;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.Line;
import mastermind.notation.text.Numerals;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Position;

/** How the rows lie on their lines: after a count of them, over two lines each, or with a bare number in front. */
public final class RowLayout {
    private static final Pattern NUMBERED =
            Pattern.compile("(?i)(?<bullet>" + RowWords.BULLET + ")(?<name>(?:" + RowWords.NAMES
                    + ")\\s*+)?(?<number>\\d{1,4}+)(?<gap>[\\s,;]++|-(?=\\S{3}))(?![|:=.)]|-[>\\s]|of\\b)(?<rest>.++)");

    private static final Pattern HASH_LABEL =
            Pattern.compile("\\s*+#\\s?(\\d{1,4}+)(?:[.):,]\\s*+|\\s++)(?:[|:-]\\s)?(.++)");
    private static final Pattern EVEN_PEGS = Pattern.compile("\\d([\\s,;]++)\\d\\1\\d.*");

    private RowLayout() {}

    /** In a text with no other rows, lines that start with #1, #2 and so on are the rows, and no comments. */
    static List<Line> withHashLabels(List<Line> lines) {
        List<Line> changed = new ArrayList<>();
        int found = 0;
        for (Line line : lines) {
            Matcher label = HASH_LABEL.matcher(line.text());
            if (line.text().length() <= LineKinds.LONGEST_ROW
                    && label.matches()
                    && Integer.parseInt(label.group(1)) == found + 1) {
                changed.add(line.with(++found + ". " + label.group(2)));
            } else {
                changed.add(line);
            }
        }
        Predicate<Line> isOtherRow = line -> !line.isComment()
                && !LineKinds.isHeader(line)
                && !Reading.isFeedbackAlone(line, FeedbackKind.WHOLE)
                && FeedbackKind.RULES.stream()
                        .anyMatch(rule -> !Reading.all(LineKinds.undated(line), GuessGrammar.ANY, rule)
                                .isEmpty())
                && !LineKinds.mayBeTitle(line);
        return found == 0 || lines.stream().anyMatch(isOtherRow) ? lines : changed;
    }

    /** Whether lines that follow a lone number show it to be the count of a typed game's rows, or its first guess. */
    public static boolean isTyped(Line number, List<Line> rest) {
        List<Line> following = withHashLabels(rest).stream()
                .filter(line -> !LineKinds.isBlank(line) && !line.isComment() && !LineKinds.isHeader(line))
                .toList();
        List<Line> all = Stream.concat(Stream.of(number), following.stream()).toList();
        boolean figures = following.stream().allMatch(line -> line.text().matches("[\\s\\d+-]*+"));
        return (isCounted(all) && (following.size() > 1 || !figures))
                || (number.text().strip().length() > 2 && alternate(all, FeedbackKind.WHOLE));
    }

    /** One line for each row, and nothing else. */
    static List<Line> oneEach(List<Line> lines, FeedbackKind rule) throws BadInput {
        List<Line> rows = isCounted(lines) && !alternate(lines, rule) ? lines.subList(1, lines.size()) : lines;
        List<Line> joined = !alternate(rows, rule)
                ? rows
                : IntStream.range(0, rows.size() / 2)
                        .mapToObj(row -> rows.get(2 * row)
                                .with(rows.get(2 * row).text().stripTrailing().replaceFirst("\\.$", "") + " | "
                                        + rows.get(2 * row + 1).text()))
                        .toList();
        return withinLimit(joined);
    }

    static List<Line> withinLimit(List<Line> rows) throws BadInput {
        if (rows.size() > Position.MAX_ROWS) {
            throw rows.get(Position.MAX_ROWS).bad(InputProblem.TOO_MANY_ROWS, Position.MAX_ROWS);
        }
        return rows;
    }

    private static boolean isCounted(List<Line> lines) {
        int count = lines.isEmpty() || !lines.get(0).text().matches("\\s*+\\d++\\s*+")
                ? 0
                : Numerals.valueOf(lines.get(0).text().strip());
        return count > 0
                && (lines.size() == count + 1
                        || (lines.size() == 2 * count + 1
                                && alternate(lines.subList(1, lines.size()), FeedbackKind.WHOLE)));
    }

    /** Every second line is feedback, and some of them could not be rows. */
    private static boolean alternate(List<Line> lines, FeedbackKind rule) {
        List<Line> seconds = IntStream.range(0, lines.size() / 2)
                .mapToObj(row -> lines.get(2 * row + 1))
                .toList();
        // On a board of one peg, "2 | 1" is a whole row, though it could pass for two counts.
        boolean wholeRows = rule != FeedbackKind.WHOLE
                && lines.stream().allMatch(line -> line.text().matches("[^\\s|]+ \\| [^|]+"));
        return lines.size() % 2 == 0
                && !wholeRows
                && seconds.stream().allMatch(line -> Reading.isFeedbackAlone(line, rule))
                && seconds.stream()
                        .anyMatch(line -> Reading.all(line, GuessGrammar.ANY, rule).stream()
                                .noneMatch(reading ->
                                        reading.pegs() > 1 && GuessGrammar.ANY.isPlausible(reading.symbols())));
    }

    /** What the first number of each line may be. */
    enum FirstNumber {
        PEG,
        ROW_NUMBER,
        /** They count up, or follow a word such as "Guess". They are pegs only if the rows can be read that way. */
        EITHER
    }

    static FirstNumber firstNumber(List<Line> rows) {
        List<Matcher> numbered = rows.stream()
                .map(row -> NUMBERED.matcher(row.text()))
                .filter(Matcher::matches)
                .toList();
        boolean named = numbered.stream().anyMatch(row -> row.group("name") != null);
        int first = numbered.isEmpty() ? 0 : Integer.parseInt(numbered.get(0).group("number"));
        boolean counting = IntStream.range(0, numbered.size())
                .allMatch(row -> Integer.parseInt(numbered.get(row).group("number")) == first + row);
        if (named) {
            return counting && numbered.get(0).group("number").length() < 3
                    ? FirstNumber.ROW_NUMBER
                    : FirstNumber.EITHER;
        }
        if (!counting || first > 1 || numbered.size() < Math.max(2, rows.size())) {
            return FirstNumber.PEG;
        }
        boolean setApart = numbered.stream().allMatch(RowLayout::isSetApart);
        return setApart ? FirstNumber.ROW_NUMBER : FirstNumber.EITHER;
    }

    /** Whether the gap after the number is not the one between the pegs. */
    private static boolean isSetApart(Matcher row) {
        Matcher pegs = EVEN_PEGS.matcher(row.group("rest"));
        return pegs.matches()
                ? !pegs.group(1).equals(row.group("gap"))
                : row.group("rest").matches("(?!100\\b)\\d{3}.*");
    }

    /** With each bare number made a label. */
    static List<Line> labelled(List<Line> rows) {
        return rows.stream()
                .map(row -> {
                    Matcher numbered = NUMBERED.matcher(row.text());
                    return numbered.matches() ? row.with(numbered.replaceFirst("${number}. ${rest}")) : row;
                })
                .toList();
    }
}
