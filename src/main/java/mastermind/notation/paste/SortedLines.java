package mastermind.notation.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mastermind.notation.row.GuessGrammar;
import mastermind.notation.row.Heading;
import mastermind.notation.row.Reading;
import mastermind.notation.row.Spreadsheet;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Headers;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.Line;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Position;

/** The lines of a typed game, sorted into headers, a heading, rows and what is skipped. */
final class SortedLines {
    /** No more than these are looked into. */
    private static final int MOST_COMMENTS = Position.MAX_ROWS;

    final Headers headers = new Headers();
    final List<Line> comments = new ArrayList<>();
    final List<Line> titles = new ArrayList<>();
    final List<Line> rows = new ArrayList<>();
    Optional<Spreadsheet> sheet = Optional.empty();
    Heading heading = Heading.NONE;

    private final List<Line> lines;

    private Optional<Line> sheetHeader = Optional.empty();
    private int next;

    SortedLines(List<Line> text) throws BadInput {
        lines = RowLayout.withHashLabels(text);

        while (next < lines.size()) {
            sort(lines.get(next++));
        }

        Line last = rows.isEmpty() ? new Line(0, "") : rows.get(rows.size() - 1);
        if (rows.size() > 1 && last.text().matches("\\D*\\p{L}\\?\\s*") && LineKinds.mayBeTitle(last)) {
            titles.add(rows.remove(rows.size() - 1));
        }
    }

    private void sort(Line line) throws BadInput {
        if (LineKinds.isBlank(line)
                || sheet.filter(table -> table.isEmpty(line)).isPresent()) {
            return;
        }
        boolean atTop = rows.isEmpty() && sheet.isEmpty();
        if (LineKinds.isComment(line)) {
            Line text = line.with(line.text().stripLeading().substring(1));
            if (comments.size() < MOST_COMMENTS && !(atTop && takeHeading(text))) {
                comments.add(line);
            }
            return;
        }
        if (line.text().indexOf('\uFFFD') >= 0) {
            throw line.bad(InputProblem.NOT_UNICODE);
        }
        Optional<Headers.Header> header = LineKinds.boardHeader(line);
        if (header.isPresent()) {
            headers.add(header.get());
        } else if (atTop && Spreadsheet.headedBy(line).isPresent()) {
            sheet = Spreadsheet.headedBy(line);
            sheetHeader = Optional.of(line);
        } else if (!(atTop && (takeHeading(line) || takeTitle(line)))) {
            addRow(line);
        }
    }

    private boolean takeHeading(Line line) throws BadInput {
        Optional<Heading> found = line.text().length() > LineKinds.LONGEST_ROW ? Optional.empty() : Heading.of(line);
        heading = found.orElse(heading);
        return found.isPresent();
    }

    /** A first line with a figure in it may be a mistyped row, unless an empty line or a header sets it off. */
    private boolean takeTitle(Line line) {
        if (!titles.isEmpty() || !headers.isEmpty() || next == lines.size() || !LineKinds.mayBeTitle(line)) {
            return false;
        }
        Line following = lines.get(next);
        boolean setOff = following.isEmpty()
                || LineKinds.isHeader(following)
                || !line.text().matches(".*\\d.*");
        boolean guess = GuessGrammar.ANY.readings(line.text()).stream().anyMatch(GuessGrammar.ANY::isPlausible)
                && lines.subList(next, lines.size()).stream()
                        .filter(later -> !later.isEmpty())
                        .limit(1)
                        .anyMatch(later -> Reading.isFeedbackAlone(later, FeedbackKind.WHOLE));
        return setOff && !guess && titles.add(line);
    }

    private void addRow(Line line) throws BadInput {
        // Twice the limit leaves room for feedback on lines of its own.
        if (rows.size() > 2 * Position.MAX_ROWS) {
            throw rows.get(Position.MAX_ROWS).bad(InputProblem.TOO_MANY_ROWS, Position.MAX_ROWS);
        }
        // "Guess, white, black" may stand over rows that are written freely.
        if (rows.isEmpty()
                && sheet.filter(table -> !table.suits(line)).isPresent()
                && takeHeading(sheetHeader.orElseThrow())) {
            sheet = Optional.empty();
        }
        String text = line.text();
        // A quoted cell of a table may run over several lines.
        while (sheet.isPresent()
                && text.chars().filter(character -> character == '"').count() % 2 == 1
                && next < lines.size()
                && text.length() <= LineKinds.LONGEST_ROW) {
            text += " " + lines.get(next++).text();
        }
        if (text.strip().length() > LineKinds.LONGEST_ROW) {
            throw line.bad(InputProblem.LINE_TOO_LONG, LineKinds.LONGEST_ROW);
        }
        rows.add(line.with(text));
    }
}
