package mastermind.rules;

import java.util.Collection;
import java.util.List;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * All that a code-breaker knows, and the one judge of whether a code is still possible. It holds no secret, so a hint
 * cannot peek.
 *
 * @param lies how many of the rows may be wrong
 */
public record Position(Rules rules, List<Clue> rows, int lies) {
    public static final int MAX_ROWS = 1000;

    /** The most wrong rows that can be asked for, or that are sought to explain a contradiction. */
    public static final int MAX_LIES = 3;

    public Position {
        rows = List.copyOf(rows);
        for (Clue clue : rows) {
            rules.require(clue.guess());
        }
        if (lies < 0) {
            throw new IllegalArgumentException("no such number of lies: " + lies);
        }
    }

    /** One in which every row is true. */
    public Position(Rules rules, List<Clue> rows) {
        this(rules, rows, 0);
    }

    public static Position none(Rules rules) {
        return new Position(rules, List.of());
    }

    public int size() {
        return rows.size();
    }

    public Clue row(int row) {
        return rows.get(row);
    }

    /** Whether the secret would have scored all but at most {@code lies} rows as they were scored. */
    public boolean allows(Code secret) {
        int wrong = 0;
        for (int row = 0; row < rows.size() && wrong <= lies; row++) {
            wrong += fits(row, secret) ? 0 : 1;
        }
        return wrong <= lies;
    }

    public boolean fits(int row, Code secret) {
        return rules.fits(row(row), secret);
    }

    /** The first row in which the code was played and did not win. Such a code is allowed only if that row is a lie. */
    public OptionalInt missedIn(Code code) {
        for (int row = 0; row < rows.size(); row++) {
            if (row(row).guess().equals(code) && !fits(row, code)) {
                return OptionalInt.of(row);
            }
        }
        return OptionalInt.empty();
    }

    /** Whether the code was played and did not win. It is never advised again. */
    public boolean missed(Code code) {
        return missedIn(code).isPresent();
    }

    /** Whether the code is allowed and worth playing. */
    public boolean canWin(Code code) {
        return allows(code) && !missed(code);
    }

    public boolean hasGuess(Code code) {
        return rows.stream().anyMatch(clue -> clue.guess().equals(code));
    }

    /** The first row that shows on its own that the code cannot win. Where lies are allowed, only its own row does. */
    public OptionalInt rowAgainst(Code code) {
        return lies > 0
                ? missedIn(code)
                : IntStream.range(0, size()).filter(row -> !fits(row, code)).findFirst();
    }

    /** The rows that this secret would have scored otherwise, each with its true feedback. */
    public SortedMap<Integer, Feedback> wrongRows(Code secret) {
        SortedMap<Integer, Feedback> wrong = new TreeMap<>();
        for (int row = 0; row < rows.size(); row++) {
            if (!fits(row, secret)) {
                wrong.put(row, rules.due(row(row), secret));
            }
        }
        return wrong;
    }

    /** Whether every feedback is whole. */
    public boolean isWhole() {
        return rows.stream().allMatch(clue -> clue.feedback().isWhole());
    }

    public Position withLies(int allowed) {
        return new Position(rules, rows, allowed);
    }

    public Position with(Clue clue) {
        return new Position(rules, Stream.concat(rows.stream(), Stream.of(clue)).toList(), lies);
    }

    public Position without(int row) {
        return only(
                IntStream.range(0, size()).filter(kept -> kept != row).boxed().toList());
    }

    public Position first(int count) {
        return new Position(rules, rows.subList(0, count), lies);
    }

    public Position only(Collection<Integer> kept) {
        return new Position(rules, kept.stream().map(rows::get).toList(), lies);
    }

    /** Without the rows that state no count. */
    public Position informative() {
        return new Position(
                rules,
                rows.stream()
                        .filter(clue -> clue.feedback().kind() != FeedbackKind.UNKNOWN)
                        .toList(),
                lies);
    }
}
