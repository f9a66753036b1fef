package mastermind.rules;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** All that a code-breaker knows. It holds no secret, so a hint cannot peek. */
public record Position(Rules rules, List<Clue> rows) {
    public static final int MAX_ROWS = 1000;

    /** The most wrong rows that are ever allowed for. */
    public static final int MAX_LIES = 3;

    public Position {
        rows = List.copyOf(rows);
        for (Clue clue : rows) {
            rules.require(clue.guess());
        }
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

    public boolean fit(Code secret) {
        return firstRowAgainst(secret).isEmpty();
    }

    /** Whether the secret would have scored all but at most so many rows as they were scored. */
    public boolean fit(Code secret, int lies) {
        int wrong = 0;
        for (int row = 0; row < rows.size() && wrong <= lies; row++) {
            wrong += row(row).fits(secret) ? 0 : 1;
        }
        return wrong <= lies;
    }

    /** Whether the code was played without being called a win. */
    public boolean deny(Code secret) {
        return rows.stream().anyMatch(clue -> clue.guess().equals(secret) && !clue.claimsWin());
    }

    public OptionalInt firstRowAgainst(Code secret) {
        for (int row = 0; row < rows.size(); row++) {
            if (!rows.get(row).fits(secret)) {
                return OptionalInt.of(row);
            }
        }
        return OptionalInt.empty();
    }

    /** The rows that this secret would have scored otherwise, each with its true feedback. */
    public SortedMap<Integer, Feedback> wrongRows(Code secret) {
        SortedMap<Integer, Feedback> wrong = new TreeMap<>();
        for (int row = 0; row < rows.size(); row++) {
            if (!row(row).fits(secret)) {
                wrong.put(row, row(row).correctedFor(secret).feedback());
            }
        }
        return wrong;
    }

    public Position with(Clue clue) {
        return new Position(rules, Stream.concat(rows.stream(), Stream.of(clue)).toList());
    }

    public Position without(int row) {
        List<Clue> kept = new ArrayList<>(rows);
        kept.remove(row);
        return new Position(rules, kept);
    }

    public Position first(int count) {
        return new Position(rules, rows.subList(0, count));
    }

    public Position only(Collection<Integer> kept) {
        return new Position(rules, kept.stream().map(rows::get).toList());
    }

    /** Whether every feedback is whole. */
    public boolean areWhole() {
        return rows.stream().allMatch(clue -> clue.feedback().isWhole());
    }

    /** Those of the codes that the rows do not {@link #deny}, in their order. */
    public List<Code> undenied(List<Code> codes) {
        return codes.stream().filter(code -> !deny(code)).toList();
    }
}
