package mastermind.notation.row;

import static java.lang.Math.max;
import static java.util.stream.Collectors.joining;
import static mastermind.notation.row.Column.FEEDBACK;
import static mastermind.notation.row.Column.GUESS;
import static mastermind.notation.row.Column.LABEL;
import static mastermind.notation.row.Column.OTHER;
import static mastermind.notation.row.Column.PEG;
import static mastermind.notation.row.Patterns.all;
import static mastermind.notation.row.Patterns.has;
import static mastermind.notation.row.Patterns.is;
import static mastermind.notation.row.Patterns.without;
import static mastermind.notation.text.InputProblem.UNCLEAR_HEADING;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Line;

/**
 * A heading is a line such as "Try Guess (white, black)" above rows that are not cut into cells.
 *
 * @param pair how a bare pair of numbers is to be read, in the form that {@link FeedbackForms} takes
 */
public record Heading(Optional<String> pair, boolean numbered) {
    public static final Heading NONE = new Heading(Optional.empty(), false);

    /**
     * Returns the line as a heading, if it is one. Any sentence could pass for a heading, so every word must be a known
     * title. A line of single letters is more likely a guess.
     */
    public static Optional<Heading> of(Line line, boolean headsATable) throws BadInput {
        String title = Stream.of(Column.values())
                .filter(column -> column != OTHER)
                .map(column -> column.titles + "|")
                .collect(joining("", "(?:", "(?i:[abchsew]))(?!\\p{L})"));
        List<String> titles = all(line.text(), title);
        List<Column> columns = Column.under(titles);
        List<Column> counts = columns.stream().filter(Column::isCount).toList();
        int guess = max(columns.lastIndexOf(GUESS), columns.lastIndexOf(PEG));
        boolean known = is(without(line.text(), title), "[\\s,;|/&:=>+()\\[\\]\"-]*+")
                && !columns.contains(OTHER)
                && titles.stream().anyMatch(word -> word.length() > 1);
        if (!known
                || !((counts.size() == 2 && counts.get(0) != counts.get(1))
                        || (counts.isEmpty() && guess >= 0 && columns.contains(FEEDBACK)))) {
            return Optional.empty();
        }
        if (!headsATable && columns.subList(0, guess + 1).stream().anyMatch(Column::isCount)) {
            throw line.bad(UNCLEAR_HEADING);
        }
        return Optional.of(new Heading(
                counts.stream()
                        .findFirst()
                        .map(first -> "$1" + first.name().charAt(0) + "$2"
                                + counts.get(1).name().charAt(0)),
                guess > 0 && columns.get(0) != PEG && (columns.get(0) == LABEL || !has(line, "(?i)colo|pegs"))));
    }
}
