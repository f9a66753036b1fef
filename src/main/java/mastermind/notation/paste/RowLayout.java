package mastermind.notation.paste;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import mastermind.notation.row.CountWord;
import mastermind.notation.row.GuessGrammar;
import mastermind.notation.row.Notation;
import mastermind.notation.row.Reading;
import mastermind.notation.text.Line;
import mastermind.rules.FeedbackKind;

/** How the rows lie on their lines: several on one, or each over two or three. */
final class RowLayout {
    /** Where a second row may start on a line, in the order in which they are tried. */
    private static final List<Pattern> ROW_STARTS = List.of(
            Pattern.compile("(?<=[^\\d\\s][.!]|;)\\s++|\\s/\\s|(?<=\\p{L}:)\\s++(?=\\d{3})"),
            Pattern.compile("[,.;]?\\s++(?=\\d{3})(?!100\\b)"));

    private RowLayout() {}

    /** The rows of a line that holds several of one shape, with any sentences around them; or else the line. */
    static List<Line> split(Line line, LineReader reader) {
        for (Pattern start : reader.isPlainRow(line) ? List.<Pattern>of() : ROW_STARTS) {
            List<Line> parts = new ArrayList<>();
            for (String sentence : start.split(line.text(), -1)) {
                int last = parts.size() - 1;
                Line longer = line.with(last < 0 ? sentence : parts.get(last).text() + " " + sentence);
                if (last >= 0 && !reader.isRow(line.with(sentence)) && reader.isRow(longer)) {
                    parts.set(last, longer);
                } else {
                    parts.add(line.with(sentence));
                }
            }
            List<Set<List<?>>> shapes = parts.size() < 2
                    ? List.of()
                    : parts.stream()
                            .map(part -> shapes(part, reader))
                            .filter(found -> !found.isEmpty())
                            .toList();
            if (shapes.size() > 1 && !Collections.disjoint(shapes.get(0), shapes.get(1))) {
                return parts;
            }
        }
        return List.of(line);
    }

    private static Set<List<?>> shapes(Line line, LineReader reader) {
        return reader.rows(line).stream()
                .filter(row -> row.boundary() == Reading.Boundary.CLEAR)
                .<List<?>>map(row ->
                        List.of(row.pegs(), GuessGrammar.kindOf(row.symbols().get(0))))
                .collect(Collectors.toSet());
    }

    /** With feedback that has lines of its own joined to its guess, if that is how most of the rows lie. */
    static List<Line> joined(List<Line> lines, LineReader reader) {
        List<Line> joined = new ArrayList<>();
        int lead = 0;
        boolean shown = false;
        for (int at = 0; at < lines.size(); at++) {
            Line first = lines.get(at);
            Optional<Line> twoLines =
                    at + 2 < lines.size() ? asOne(lines.get(at + 1), lines.get(at + 2), reader) : Optional.empty();
            if (at + 1 < lines.size() && belongs(twoLines.orElse(lines.get(at + 1)), first, reader)) {
                Line feedback = twoLines.orElse(lines.get(at + 1));
                at += twoLines.isPresent() ? 2 : 1;
                // A few dashes may as well rule off one row from the next.
                shown |= isNoRow(feedback, reader)
                        && (!feedback.text().matches("[\\s._-]*+") || 2 * lead + 2 == lines.size());
                joined.add(first.with(first.text().stripTrailing().replaceFirst("\\.$", "") + " | " + feedback.text()));
                lead++;
            } else {
                joined.add(first);
                lead -= reader.isRow(first) ? 1 : 0;
            }
        }
        // On a board of one peg, "2 | 1" is a whole row, though it could pass for two counts.
        boolean wholeRows = reader.rule != FeedbackKind.WHOLE
                && lines.stream().allMatch(line -> line.text().matches("[^\\s|]+ \\| [^|]+"));
        return shown && lead > 0 && !wholeRows ? joined : lines;
    }

    private static boolean belongs(Line feedback, Line guess, LineReader reader) {
        return reader.isFeedback(feedback) && (reader.guess(guess).isPresent() || isNoRow(feedback, reader));
    }

    private static boolean isNoRow(Line feedback, LineReader reader) {
        return isWorded(feedback, reader) || reader.rows(feedback).stream().allMatch(row -> row.pegs() == 1);
    }

    /** Feedback in words may have a line for each count, or be wrapped. */
    private static Optional<Line> asOne(Line first, Line second, LineReader reader) {
        return Optional.of(first.with(first.text() + ", " + second.text()))
                .filter(both -> !reader.isPlainRow(first)
                        && (reader.isFeedback(second) || !reader.isFeedback(first))
                        && isWorded(both, reader)
                        && CountWord.isIn(first.text()));
    }

    private static boolean isWorded(Line line, LineReader reader) {
        return reader.feedback(line).stream().anyMatch(feedback -> feedback.notation() == Notation.WORDED);
    }
}
