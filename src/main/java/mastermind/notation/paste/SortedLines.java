package mastermind.notation.paste;

import static java.lang.Math.max;
import static java.lang.Math.min;
import static mastermind.notation.paste.LineKinds.LONGEST_ROW;
import static mastermind.notation.paste.LineKinds.hasAWord;
import static mastermind.notation.row.Patterns.all;
import static mastermind.notation.row.Patterns.has;
import static mastermind.notation.row.Patterns.without;
import static mastermind.notation.text.InputProblem.LINE_TOO_LONG;
import static mastermind.notation.text.InputProblem.NOT_UNICODE;
import static mastermind.notation.text.InputProblem.TOO_MUCH_TEXT;
import static mastermind.rules.Position.MAX_ROWS;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import mastermind.notation.row.Heading;
import mastermind.notation.row.Spreadsheet;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Headers;
import mastermind.notation.text.Headers.Header;
import mastermind.notation.text.Line;
import mastermind.notation.text.ListText;

/**
 * This class sorts the lines of a typed game into headers, comments, a heading, and the body, in which the rows are
 * still to be found.
 */
final class SortedLines {
    /**
     * A game may have this many characters, where each line counts as at least {@link #LEAST_CHARACTERS}. That leaves
     * room for the most rows that a game can have, at four lines each. A list of codes has its own limit.
     */
    private static final int MOST_CHARACTERS = 200_000;

    private static final int LEAST_CHARACTERS = 40;

    private static final int MOST_LINES_ABOVE_A_HEADING = 30;
    final Headers headers = new Headers();
    final List<Line> comments = new ArrayList<>();
    final List<Line> body = new ArrayList<>();

    /** These lines hold for every game of the text: the heading, and the headers but for the known facts. */
    final List<Line> shared = new ArrayList<>();

    final List<BadInput> faults = new ArrayList<>();

    /** These are the numbers of the lines that are empty. */
    final NavigableSet<Long> gaps = new TreeSet<>();

    Optional<Spreadsheet> sheet = Optional.empty();
    Heading heading = Heading.NONE;
    Optional<Line> headingLine = Optional.empty();

    SortedLines(List<Line> lines) throws BadInput {
        int characters = 0;
        for (Iterator<Line> rest = lines.iterator(); rest.hasNext(); ) {
            Line line = rest.next();
            Optional<Header> header = LineKinds.header(line);
            characters += line.isComment()
                            || line.isEmpty()
                            || header.filter(ListText::isList).isPresent()
                    ? 0
                    : max(LEAST_CHARACTERS, min(LONGEST_ROW, line.text().length()));
            if (characters > MOST_CHARACTERS) {
                throw line.bad(TOO_MUCH_TEXT);
            }
            if (line.isEmpty()) {
                gaps.add(line.number());
            } else if (LineKinds.isComment(line)) {
                if (comments.size() < MAX_ROWS
                        && line.text().length() <= LONGEST_ROW
                        && !takeHeading(line.with(without(line.text(), "^\\s*+#")), false)) {
                    comments.add(line);
                }
            } else if (line.text().contains("\uFFFD")) {
                throw line.bad(NOT_UNICODE);
            } else if (header.isPresent()) {
                headers.add(header.get());
                if (!header.get().name().equals(Headers.KNOWN)) {
                    shared.add(line);
                }
            } else if (!LineKinds.isBlank(line) && !headingLine.map(Line::text).equals(Optional.of(line.text()))) {
                add(line, rest);
            }
        }
    }

    private boolean takeHeading(Line line, boolean mayHeadATable) throws BadInput {
        if (headingLine.isPresent()
                || body.size() > MOST_LINES_ABOVE_A_HEADING
                || !hasAWord(line.text())
                || has(line, "\\d{3}|\\d[\\s/:-]++\\d|\\d ?\\p{L}{3}")) {
            return false;
        }
        sheet = Spreadsheet.headedBy(Decoration.removed(line)).filter(table -> mayHeadATable);
        // "Guess, white, black" may head a table, or rows that are written freely.
        Optional<Heading> found = Heading.of(Decoration.removed(line), sheet.isPresent());
        heading = found.orElse(heading);
        headingLine = Optional.of(line).filter(any -> sheet.isPresent() || found.isPresent());
        headingLine.ifPresent(shared::add);
        return headingLine.isPresent();
    }

    private void add(Line first, Iterator<Line> rest) throws BadInput {

        Line line = first;
        // A quoted cell of a table may run over several lines.
        while (sheet.isPresent()
                && all(line.text(), "\"").size() % 2 == 1
                && rest.hasNext()
                && line.text().length() <= LONGEST_ROW) {
            line = line.with(line.text() + " " + rest.next().text());
        }
        if (line.text().strip().length() > LONGEST_ROW) {
            throw line.bad(LINE_TOO_LONG, LONGEST_ROW);
        }
        if (takeHeading(line, true)) {
            return;
        }
        line = Decoration.removed(line);

        try {
            body.add(
                    sheet.isPresent() && sheet.get().suits(line)
                            ? sheet.get().rewritten(line)
                            : line.with(line.text().strip()));
        } catch (BadInput bad) {
            faults.add(bad);
        }
    }
}
