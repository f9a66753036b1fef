package mastermind.notation.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mastermind.notation.row.GuessGrammar;
import mastermind.notation.row.Heading;
import mastermind.notation.row.Spreadsheet;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Headers;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.Line;
import mastermind.rules.Position;

/** The lines of a typed game, sorted into headers, comments, a heading, and the body, in which the rows are still to be found. */
final class SortedLines {
    /** No more than these are looked into. */
    private static final int MOST_COMMENTS = Position.MAX_ROWS;

    /** It leaves room for rows of three lines, each with a line above it. */
    private static final int MOST_LINES = 5 * Position.MAX_ROWS;

    final Headers headers = new Headers();
    final List<Line> comments = new ArrayList<>();
    final List<Line> body = new ArrayList<>();
    final List<Line> aboveSheet = new ArrayList<>();
    Optional<Spreadsheet> sheet = Optional.empty();
    Heading heading = Heading.NONE;

    Optional<Line> headingLine = Optional.empty();

    private final List<Line> lines;
    private boolean atTop = true;
    private int next;

    SortedLines(List<Line> text) throws BadInput {
        lines = RowNumbers.withHashLabels(text);

        while (next < lines.size()) {
            sort(lines.get(next++));
        }
    }

    private void sort(Line line) throws BadInput {
        if (LineKinds.isBlank(line)
                || sheet.filter(table -> table.isEmpty(line)).isPresent()) {
            return;
        }

        if (LineKinds.isComment(line)) {
            Line text = line.with(line.text().stripLeading().substring(1));
            if (comments.size() < MOST_COMMENTS
                    && line.text().length() <= LineKinds.LONGEST_ROW
                    && !(atTop && takeHeading(text))) {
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
            headingLine = Optional.of(line);
            aboveSheet.addAll(body);
            body.clear();
            atTop = false;
        } else if (!(atTop && takeHeading(line))) {
            add(line);
        }
    }

    private boolean takeHeading(Line line) throws BadInput {
        Optional<Heading> found = line.text().length() > LineKinds.LONGEST_ROW
                ? Optional.empty()
                : Heading.of(Decoration.withoutMarks(line));
        heading = found.orElse(heading);
        headingLine = found.isPresent() ? Optional.of(line) : headingLine;
        return found.isPresent();
    }

    private void add(Line line) throws BadInput {
        if (body.size() > MOST_LINES) {
            throw body.get(Position.MAX_ROWS).bad(InputProblem.TOO_MANY_ROWS, Position.MAX_ROWS);
        }
        // "Guess, white, black" may stand over rows that are written freely.
        if (body.isEmpty()
                && sheet.filter(table -> !table.suits(line)).isPresent()
                && takeHeading(headingLine.orElseThrow())) {
            sheet = Optional.empty();
            body.addAll(aboveSheet);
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
        boolean isOrnament = !text.matches(".*[\\p{L}\\d].*")
                && GuessGrammar.ANY.readings(text).stream().noneMatch(GuessGrammar.ANY::isPlausible);
        atTop = atTop && (isOrnament || LineKinds.mayBeTitle(line));
        body.add(line.with(text));
    }
}
