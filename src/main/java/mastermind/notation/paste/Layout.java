package mastermind.notation.paste;

import static java.lang.Math.max;
import static java.lang.Math.min;
import static java.util.stream.Collectors.joining;
import static mastermind.notation.paste.LineKinds.hasAWord;
import static mastermind.notation.paste.TypedReader.MOST_FAULTS;
import static mastermind.notation.row.Patterns.has;
import static mastermind.notation.row.Patterns.is;
import static mastermind.notation.row.Patterns.replace;
import static mastermind.notation.row.Patterns.without;
import static mastermind.notation.row.Symbols.ROW_NAMES;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.notation.paste.GuessScanner.Scanned;
import mastermind.notation.paste.GuessScanner.Shape;
import mastermind.notation.paste.GuessScanner.Span;
import mastermind.notation.paste.Wordings.Wording;
import mastermind.notation.row.Symbols.Kind;
import mastermind.notation.text.Line;

/**
 * A layout is the rows that a text holds if its guesses have one shape, and the lines, or parts of lines, that are left
 * over.
 *
 * @param reversed whether the feedback stands before the guess
 */
record Layout(Shape shape, boolean reversed, Wordings wordings, List<Row> rows, List<Line> others) {
    /**
     * A row is a guess with its feedback. The label is the text before it, and {@code last} is the number of its last
     * line.
     */
    record Row(Line line, List<String> symbols, Wording wording, String label, boolean clear, long last) {}

    private static final int MOST_LINES_OF_FEEDBACK = 3;
    private static final String ROW_NUMBER = "(?i:(?:" + ROW_NAMES + ")\\s*+)?#?\\d\\d?+[.):]\\s*+";

    static Layout of(Shape shape, boolean reversed, List<Scanned> lines, Wordings wordings) {
        Layout layout = new Layout(shape, reversed, wordings, new ArrayList<>(), new ArrayList<>());
        // Feedback that is not understood is taken to fill as many lines as follow every guess.
        int height = IntStream.range(0, lines.size())
                .filter(at -> !lines.get(at).of(shape).isEmpty())
                .map(at -> layout.linesBelow(lines.subList(at, lines.size()), true))
                .min()
                .orElse(1);
        int at = 0;
        while (at < lines.size()) {
            at += reversed
                    ? layout.addReversed(lines.get(at))
                    : layout.addRows(lines.subList(at, lines.size()), max(1, height));
        }
        return layout;
    }

    Line firstLine() {
        return rows.isEmpty() ? Line.NONE : rows.get(0).line();
    }

    Stream<String> guessed() {
        return rows.stream().flatMap(row -> row.symbols().stream());
    }

    Stream<Line> othersAnd(List<Line> comments) {
        return Stream.concat(others.stream(), comments.stream());
    }

    /** Returns the wordings that no built-in form reads, which hold the text's own words for the pegs. */
    String ownWords() {
        return distinctWordings()
                .filter(wording -> wording.forms.isEmpty())
                .limit(MOST_FAULTS)
                .map(wording -> wording.text)
                .collect(joining(" "))
                .toLowerCase(Locale.ROOT);
    }

    int pegs() {
        return shape.pegs();
    }

    Stream<Wording> distinctWordings() {
        return rows.stream().map(Row::wording).distinct();
    }

    /** Returns how many lines with no guess follow the first. */
    private int linesBelow(List<Scanned> lines, boolean withoutAGap) {
        int below = 0;
        while (below < min(MOST_LINES_OF_FEEDBACK, lines.size() - 1)
                && lines.get(below + 1).of(shape).isEmpty()
                && (!withoutAGap
                        || lines.get(below + 1).line().number()
                                == lines.get(below).line().number() + 1)) {
            below++;
        }
        return below;
    }

    private int addReversed(Scanned scanned) {
        Line line = scanned.line();
        scanned.of(shape).stream()
                .filter(span -> is(line.text().substring(span.to()), "[\\s\\p{P}]*+"))
                .findFirst()
                .ifPresentOrElse(
                        span -> add(
                                line,
                                span,
                                "|"
                                        + without(
                                                line.text().substring(0, span.from()),
                                                "^[\\s*•>-]*+(?:" + ROW_NUMBER + ")?|(?:\\s-|[\\s:=>(\\[\"])++$"),
                                "",
                                line),
                        () -> others.add(line));
        return 1;
    }

    /**
     * Adds the rows of the first line, and returns how many lines they take. Feedback runs up to the next guess, or
     * else to the end of the line, or else fills the next lines.
     */
    private int addRows(List<Scanned> lines, int height) {
        Line line = lines.get(0).line();
        String text = line.text();
        List<Span> spans = lines.get(0).of(shape);
        int done = 0;
        for (Span span : spans) {
            String label = done == 0 ? text.substring(0, span.from()) : "";
            String rest = text.substring(span.to());
            int below = span.from() < done ? -1 : linesThatScore(rest, lines);
            int next = spans.stream()
                    .mapToInt(Span::from)
                    .filter(from ->
                            from > span.to() && !text.substring(span.to(), from).isBlank())
                    .findFirst()
                    .orElse(text.length());
            String between = text.substring(span.to(), next);
            // Without a score that is understood, a word is more likely prose or a label, and a span that is not clear
            // is a wrong cut.
            boolean isLabel = next < text.length()
                    && is(between, shape.kind() == Kind.LETTER ? "\\D*+" : "[:.)]\\s*+")
                    && !scores(between);
            if (below < 0
                    && (span.from() < done
                            || shape.kind() == Kind.OTHER
                            || isLabel
                            || (!span.clear() && spans.stream().anyMatch(Span::clear)))) {
                continue;
            }
            if (below < 0 && next < text.length()) {
                add(line, span, without(between, "(?<=[.,;!/])\\s++" + ROW_NUMBER + "$"), "", line);
                // The first row of several on a line may follow any sentence.
                others.addAll(label.isBlank() ? List.of() : List.of(line.with(label)));
                done = next;
                continue;
            }
            // A line of several rows may end in a sentence that is no part of the last.
            String sentence = replace(rest, "(\\p{L}[.!])\\s.*", "$1");
            if (below < 0 && done > 0 && scores(sentence)) {
                others.add(line.with(rest.substring(sentence.length())));
                rest = sentence;
            }
            below = below < 0 && wordings.of(rest).text.isEmpty()
                    ? min(height, linesBelow(lines, false))
                    : max(0, below);
            add(line, span, joined(rest, lines, below), label, lines.get(below).line());
            return 1 + below;
        }
        others.add(line);
        return 1;
    }

    /** Returns how many further lines make the rest of this one a score that is understood, or -1 if none do. */
    private int linesThatScore(String rest, List<Scanned> lines) {
        if (scores(rest)) {
            return 0;
        }
        for (int below = min(MOST_LINES_OF_FEEDBACK, lines.size() - 1); below > 0; below--) {
            // Only words run over several lines, where each line has a count of its own.
            boolean continues = (below == 1 && wordings.of(rest).text.isEmpty())
                    || (hasAWord(lines.get(below).line().text())
                            && lines.get(below).of(shape).isEmpty());
            if (continues && scores(joined(rest, lines, below))) {
                return below;
            }
        }
        return -1;
    }

    private boolean scores(String text) {
        return wordings.of(text).scores(pegs());
    }

    private static String joined(String rest, List<Scanned> lines, int below) {
        return (below > 0 && !has(rest, "[\\p{L}\\d]") ? "|" : rest)
                + lines.subList(1, below + 1).stream()
                        .map(later -> ", " + later.line().text().strip())
                        .collect(joining());
    }

    private void add(Line line, Span span, String feedback, String label, Line last) {
        rows.add(new Row(line, span.symbols(), wordings.of(feedback), label, span.clear(), last.number()));
    }
}
