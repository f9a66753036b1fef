package mastermind.notation.paste;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static mastermind.notation.paste.LineKinds.hasAWord;
import static mastermind.notation.row.Patterns.all;
import static mastermind.notation.row.Patterns.is;
import static mastermind.rules.Rules.MAX_PEGS;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.notation.paste.GuessScanner.Scanned;
import mastermind.notation.paste.GuessScanner.Shape;
import mastermind.notation.paste.GuessScanner.Span;
import mastermind.notation.paste.Layout.Row;
import mastermind.notation.row.Symbols.Kind;
import mastermind.notation.text.Numerals;

/**
 * This record chooses the shape of the guesses. It takes the shape that recurs most often with feedback beside it.
 *
 * @param statedPegs the number of pegs, or 0 if it is not stated
 */
record GuessFinder(List<Scanned> lines, Wordings wordings, int statedPegs, boolean numberedByHeading) {
    // A row adds one of these amounts to the merit of its shape.
    private static final int CLEARLY_SCORED = 50;
    private static final int SCORED = 40;
    private static final int CLEARLY_SET_OFF = 30;

    /** Any two numbers could pass for a guess of fewer pegs than this. */
    private static final int FEWEST_TELLING_PEGS = 3;

    /** The shape is chosen on so many lines, from the first that holds more than prose. */
    private static final int SAMPLE = 40;

    /** Returns the best layout, and after it any as good whose guesses differ only in length. */
    List<Layout> best() {
        List<Scanned> sample = lines.stream()
                .dropWhile(line -> lines.size() > SAMPLE
                        && line.spans().stream().allMatch(span -> span.shape().kind() == Kind.OTHER))
                .limit(SAMPLE)
                .toList();
        Map.Entry<Integer, List<Layout>> best = sample.stream()
                .flatMap(line -> line.spans().stream())
                .map(Span::shape)
                .distinct()
                .filter(shape -> statedPegs == 0 || statedPegs == shape.pegs())
                .sorted(comparing(Shape::kind))
                .flatMap(shape -> Stream.of(false, true).map(reversed -> Layout.of(shape, reversed, sample, wordings)))
                .collect(groupingBy(this::merit, TreeMap::new, toList()))
                .lastEntry();
        if (best == null || best.getKey() == 0) {
            return List.of(Layout.of(new Shape(Kind.OTHER, 0, false), false, lines, wordings));
        }
        Layout first = best.getValue().get(0);
        Set<Integer> lengths = new HashSet<>();
        return best.getValue().stream()
                .filter(layout -> layout.shape().kind() == first.shape().kind()
                        && layout.firstLine().equals(first.firstLine())
                        && lengths.add(layout.pegs()))
                .limit(best.getKey() < SCORED ? 1 : MAX_PEGS)
                .map(layout -> Layout.of(layout.shape(), layout.reversed(), lines, wordings))
                .toList();
    }

    private int merit(Layout layout) {
        List<Row> rows = layout.rows();
        int sum = rows.stream().mapToInt(row -> merit(row, layout)).sum();
        if (!layout.shape().numbered()) {
            return sum;
        }
        if (!countsUp(rows) || rows.stream().anyMatch(row -> numberOf(row).isEmpty())) {
            return 0;
        }
        if (statedPegs > 0
                || numberedByHeading
                || (rows.size() > 1 && rows.stream().allMatch(row -> hasAWord(row.label())))) {
            return sum + rows.size();
        }
        // Someone who plays 1 1 1 1 and then 2 2 2 2, or changes only the first peg, has not numbered the rows.
        boolean sweeps =
                rows.stream().map(row -> row.symbols().get(0)).distinct().count() < 2
                        || rows.stream()
                                .allMatch(row -> numberOf(row)
                                        .contains(Numerals.valueOf(row.symbols().get(0))));
        return sweeps || numberOf(rows.get(0)).get(0) > 1 ? 0 : sum;
    }

    private int merit(Row row, Layout layout) {
        int pegs = layout.pegs();
        String text = row.wording().text;
        boolean weak = layout.shape().kind() == Kind.OTHER || (pegs < FEWEST_TELLING_PEGS && statedPegs == 0);
        if (row.wording().scores(pegs)) {
            return (row.clear() && !text.equals("?") ? CLEARLY_SCORED : SCORED) / (weak ? 2 : 1);
        }
        int understood = row.wording().forms.isEmpty() ? 0 : 2;
        if (weak || text.isEmpty()) {
            return text.isEmpty() && !layout.reversed() ? pegs / FEWEST_TELLING_PEGS : understood;
        }
        // A third count may be of the pegs that are absent.
        if (is(text, "\\d(?:[\\s,;]++\\d){2}")
                && layout.rows().size() > 1
                && all(text, "\\d").stream().mapToInt(Integer::parseInt).sum() == pegs) {
            return SCORED;
        }
        return row.clear()
                ? CLEARLY_SET_OFF
                : is(text, "\\d \\p{L}\\D++\\d \\p{L}\\D*+") ? CLEARLY_SET_OFF + 1 : understood + 1;
    }

    /**
     * Returns whether the numbers that stand bare before the guesses count the rows. They may start again for another
     * game.
     */
    static boolean countsUp(List<Row> rows) {
        List<Integer> numbers =
                rows.stream().flatMap(row -> numberOf(row).stream()).toList();
        return IntStream.range(1, numbers.size())
                .allMatch(at -> numbers.get(at) == numbers.get(at - 1) + 1
                        || (numbers.get(at) == 1 && numbers.get(at - 1) > 2));
    }

    /** Returns the bare number before the guess, if there is one. */
    private static List<Integer> numberOf(Row row) {
        return all(row.label(), "(?<![\\d.(\\[] ?)\\d{1,4}+(?=[\\s,;-]++$)").stream()
                .map(Integer::valueOf)
                .toList();
    }
}
