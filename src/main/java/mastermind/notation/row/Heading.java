package mastermind.notation.row;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.Line;

/**
 * A line such as "Try Guess (white, black)" above rows that are not cut into cells.
 *
 * @param order what the two numbers of a pair count; empty if it does not say
 */
public record Heading(List<CountWord> order, boolean numbered) {
    public static final Heading NONE = new Heading(List.of(), false);

    private static final Pattern GAP = Pattern.compile("[\\s,;|/&:=>+()\\[\\]\"-]*+");

    /** A heading may cut these short, as in "Misp." */
    private static final List<String> COUNTS = List.of("misplaced", "correct", "exact", "partial", "total");

    private static final Pattern WORD = Pattern.compile("([a-z]{3,}+)\\.?");

    /** Any sentence could pass for a heading, so every word must be a known title. */
    public static Optional<Heading> of(Line line) throws BadInput {
        List<Column> columns = columns(line);
        List<CountWord> order =
                columns.stream().flatMap(column -> column.count().stream()).toList();
        int guess = Math.max(columns.lastIndexOf(Column.GUESS), columns.lastIndexOf(Column.PEG));
        boolean pair = order.size() == 2 && order.get(0) != order.get(1);
        if (!pair && !(order.isEmpty() && guess >= 0 && columns.contains(Column.FEEDBACK))) {
            return Optional.empty();
        }
        if (Reading.couldBeRow(line)) {
            return Optional.empty();
        }
        if (columns.subList(0, guess + 1).stream()
                .anyMatch(column -> column.count().isPresent() || column == Column.FEEDBACK)) {
            throw line.bad(InputProblem.UNCLEAR_HEADING, line.text().strip());
        }
        boolean numbered = guess > 0
                && (columns.get(0) == Column.LABEL
                        || (columns.get(0) == Column.GUESS && !line.text().matches("(?i).*\\b(colou?rs|pegs)\\b.*")));
        return Optional.of(new Heading(order, numbered));
    }

    /** None if a word is no title. */
    private static List<Column> columns(Line line) {
        String text = WORD.matcher(line.text()
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[⚫●]", " black ")
                        .replaceAll("[⚪○]", " white "))
                .replaceAll(word -> COUNTS.stream()
                        .filter(whole -> whole.startsWith(word.group(1)))
                        .findFirst()
                        .orElse(word.group()));
        List<String> titles = new ArrayList<>();
        Matcher title = Column.KNOWN.matcher(text).useTransparentBounds(true);
        Matcher gap = GAP.matcher(text);
        for (int at = gap.lookingAt() ? gap.end() : 0; at < text.length(); at = gap.end()) {
            if (!title.region(at, text.length()).lookingAt()
                    || !gap.region(title.end(), text.length()).lookingAt()) {
                return List.of();
            }
            titles.add(title.group());
        }
        // Letters alone are more likely a guess.
        List<Column> columns = titles.stream().allMatch(word -> word.length() == 1) ? List.of() : Column.under(titles);
        return columns.contains(Column.OTHER) ? List.of() : columns;
    }

    public Reading applyTo(Reading reading) {
        return reading.with(reading.feedback().under(order));
    }
}
