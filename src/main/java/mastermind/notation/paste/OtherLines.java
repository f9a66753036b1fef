package mastermind.notation.paste;

import static java.lang.Math.max;
import static java.util.Comparator.comparingLong;
import static mastermind.notation.paste.TypedReader.MOST_FAULTS;
import static mastermind.notation.row.Patterns.has;
import static mastermind.notation.row.Patterns.is;
import static mastermind.notation.row.Patterns.without;
import static mastermind.notation.text.InputProblem.MAY_BE_A_ROW;
import static mastermind.notation.text.InputProblem.MAY_BE_A_RULE;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import mastermind.notation.row.Notation;
import mastermind.notation.row.Symbols.Kind;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Line;

/**
 * This record accounts for each line that is not a row. A line that could change the answer adds to the faults, and the
 * rest are left out with a note.
 */
record OtherLines(StrayRows strays, Statements statements, GuessScanner scanner, Set<Line> askedElsewhere) {
    /** Returns the lines that are left out.  */
    List<Line> check(List<Line> comments, List<BadInput> faults) {
        Layout layout = strays.layout();

        List<Line> leftOut = new ArrayList<>();
        for (Line line : layout.others()) {
            if (!line.text().equals(String.valueOf(layout.rows().size())) && faults.size() < MOST_FAULTS) {
                faultOf(line).ifPresentOrElse(faults::add, () -> leftOut.add(line));
            }
        }
        // A comment is the player's way to skip a line, so only a rule of the board, a legend, or a row that is
        // numbered "#2" is asked about.
        for (Line comment : comments) {
            Line line = comment.with(without(comment.text(), "^\\s*+#"));
            boolean holdsARow = has(line, "^\\W*+(?:\\w++\\W++){0,4}?(?:\\d|\\p{Lu}{3})")
                    && strays.endsInAScore(line.text()).isPresent();
            if (holdsARow && has(line, "^\\d\\d?+[.):]?\\s")) {
                faults.add(line.bad(MAY_BE_A_ROW));
            } else if (holdsARow || LineKinds.header(line).isPresent()) {
                leftOut.add(comment);
            } else if (!askedElsewhere.contains(comment) && statements.changesTheBoard(line.text())) {
                faults.add(line.bad(MAY_BE_A_RULE));
            }
        }

        leftOut.sort(comparingLong(Line::number));
        return leftOut;
    }

    private Optional<BadInput> faultOf(Line line) {
        if (askedElsewhere.contains(line)
                || (is(line, Doubts.ONLY_PLACES) && strays.scores().notation() != Notation.PAIR)) {
            return Optional.empty();
        }
        Optional<BadInput> row = strays.faultOf(line);
        if (row.stream().allMatch(cause -> cause.problem() == MAY_BE_A_ROW)
                && statements.mayBeARule(
                        line.text(), line.equals(strays.layout().others().get(0)))) {
            return Optional.of(line.bad(MAY_BE_A_RULE));
        }
        // Where as many lines are left over as there are rows, a guess of another kind on them may be the real one.
        boolean otherGuess =
                strays.layout().others().size() >= max(2, strays.layout().rows().size() - 1)
                        && scanner.scan(List.of(line)).get(0).spans().stream()
                                .anyMatch(span -> span.shape().kind() != Kind.OTHER
                                        && span.shape().kind()
                                                != strays.layout().shape().kind()
                                        && span.shape().pegs() > 2
                                        && span.to() == line.text().length()
                                        && has(line.text().substring(0, span.from()), "\\p{Ll}|\\W\\s"));
        return row.or(() -> Optional.of(line.bad(MAY_BE_A_ROW)).filter(any -> otherGuess));
    }
}
