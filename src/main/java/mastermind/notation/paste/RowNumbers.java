package mastermind.notation.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mastermind.notation.row.GuessGrammar;
import mastermind.notation.row.Reading;
import mastermind.notation.row.RowWords;
import mastermind.notation.text.Line;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Position;

/** Numbers in front of the rows that could also be something else: a comment, or a first peg. */
final class RowNumbers {
    private static final Pattern NUMBERED =
            Pattern.compile("(?i)(?<bullet>" + RowWords.BULLET + ")(?<name>(?:" + RowWords.NAMES
                    + ")\\s*+)?(?<number>\\d{1,4}+)(?<gap>[\\s,;]++|-(?=\\S{3}))(?![|:=.)]|-[>\\s]|of\\b)(?<rest>.++)");

    private static final Pattern HASH_LABEL =
            Pattern.compile("\\s*+#\\s?(\\d{1,4}+)(?:[.):,]\\s*+|\\s++)(?:[|:-]\\s)?(.++)");
    private static final Pattern EVEN_PEGS = Pattern.compile("\\d([\\s,;]++)\\d\\1\\d.*");

    private RowNumbers() {}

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
                && Reading.feedbackAlone(line, FeedbackKind.WHOLE).isEmpty()
                && FeedbackKind.RULES.stream()
                        .anyMatch(rule -> !Reading.all(LineKinds.undated(line), GuessGrammar.ANY, rule)
                                .isEmpty())
                && !LineKinds.mayBeTitle(line);
        return found == 0 || lines.stream().anyMatch(isOtherRow) ? lines : changed;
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
        boolean setApart = numbered.stream().allMatch(RowNumbers::isSetApart);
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

    /** Someone who plays 1 1 1 1, 2 2 2 2 and so on, or changes only the first peg, moves the second peg in step. */
    static boolean firstPegsAloneCountUp(Position position) {
        IntFunction<Set<Integer>> steps = slot -> IntStream.range(1, position.size())
                .mapToObj(row -> position.row(row).guess().colourAt(slot)
                        - position.row(row - 1).guess().colourAt(slot))
                .collect(Collectors.toSet());
        return position.rules().pegs() > 1
                && steps.apply(0).equals(Set.of(1))
                && steps.apply(1).size() > 1;
    }
}
