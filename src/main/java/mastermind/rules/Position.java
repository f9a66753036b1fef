package mastermind.rules;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A position holds all that a code-breaker knows, and it alone decides whether a code is still possible. It holds no
 * secret, so a hint cannot depend on one.
 *
 * @param lies the number of rows that may be wrong
 */
public record Position(Rules rules, KnownFacts known, List<Clue> rows, int lies) {
    public static final int MAX_ROWS = 1000;

    /**
     * This is the most wrong rows that a user can allow for, and the most that are sought to explain a contradiction.
     */
    public static final int MAX_LIES = 3;

    public Position {
        rows = List.copyOf(rows);
        for (Clue clue : rows) {
            rules.require(clue.guess());
            if (!rules.admits(clue.feedback())) {
                throw new IllegalArgumentException(clue + " is no row on " + rules);
            }
        }
        if (lies < 0) {
            throw new IllegalArgumentException("no such number of lies: " + lies);
        }
    }

    /** Creates a position in which every row is true and no other facts are known. */
    public Position(Rules rules, List<Clue> rows) {
        this(rules, KnownFacts.NONE, rows, 0);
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

    /** Returns how many tries are left, or nothing if the tries are not limited. */
    public OptionalInt triesLeft() {
        return rules.tries().stream().map(tries -> Math.max(0, tries - size())).findAny();
    }

    /**
     * Returns whether the code can be the secret: the rules and the known facts allow it, and under some possible
     * scoring it disagrees with at most {@code lies} rows, none of which is checked.
     */
    public boolean allows(Code secret) {
        for (Scoring scoring : rules.scorings()) {
            if (wrongCount(scoring, secret, lies) <= lies) {
                return rules.allowsSecret(secret) && known.areTrueOf(secret);
            }
        }
        return false;
    }

    /**
     * Counts the rows that disagree with the secret, and stops as soon as the count is past {@code most}. A checked row
     * that disagrees counts as more than there can be.
     */
    private int wrongCount(Scoring scoring, Code secret, int most) {
        int wrong = 0;
        for (int row = 0; row < rows.size() && wrong <= most; row++) {
            if (!rules.fits(scoring, row(row), secret)) {
                wrong += row(row).isChecked() ? MAX_ROWS + 1 : 1;
            }
        }
        return wrong;
    }

    /** Returns each code paired with every scoring under which it is allowed. The position must allow all the codes. */
    public List<Secret> secrets(List<Code> codes) {
        return codes.stream().flatMap(condensed()::secretsOf).toList();
    }

    private Stream<Secret> secretsOf(Code code) {
        return rules.scorings().stream()
                .filter(scoring -> scoring == rules.scoring() || wrongCount(scoring, code, lies) <= lies)
                .map(scoring -> new Secret(code, scoring));
    }

    /**
     * Groups the codes by the feedback that each would give to the guess, and keeps their order. The position must
     * allow all the codes. Under an unknown scoring a code may be in several parts.
     */
    public Map<Feedback, List<Code>> divide(Code guess, List<Code> codes) {
        Map<Feedback, List<Code>> parts = new LinkedHashMap<>();
        Position brief = rules.scoring() == Scoring.UNKNOWN ? condensed() : this;
        for (Code code : codes) {
            if (rules.scoring() == Scoring.UNKNOWN) {
                brief.secretsOf(code)
                        .map(secret -> rules.answer(secret, guess))
                        .distinct()
                        .forEach(feedback -> parts.computeIfAbsent(feedback, first -> new ArrayList<>())
                                .add(code));
            } else {
                parts.computeIfAbsent(rules.answer(code, guess), first -> new ArrayList<>())
                        .add(code);
            }
        }
        return parts;
    }

    /**
     * Returns this position under a known scoring. Of the possible scorings, it takes the first under which this secret
     * has the fewest wrong rows.
     */
    public Position scoredFor(Code secret) {
        return under(rules.withScoring(Collections.min(
                rules.scorings(), Comparator.comparingInt(scoring -> wrongCount(scoring, secret, size())))));
    }

    /**
     * Returns the facts that hold whatever the rows say. These are the known facts, and the ban on a leading zero if
     * the rules have one.
     */
    public List<Fact> givenFacts() {
        return rules.leadingZero()
                ? known.on(rules)
                : Stream.concat(Stream.of(Fact.lacks(0, 0)), known.on(rules).stream())
                        .toList();
    }

    /** Returns how many secrets there are on the board, or on the list if there is one. */
    public double secretCount() {
        return known.hasList() ? known.oneOf().size() : rules.codeCount().doubleValue();
    }

    /** Returns whether the row, taken alone, is true of the secret. */
    public boolean fits(int row, Code secret) {
        return rules.fits(row(row), secret);
    }

    /**
     * Returns the first row in which the code was played and did not win. Such a code is allowed only if that row is a
     * lie.
     */
    public OptionalInt missedIn(Code code) {
        for (int row = 0; row < rows.size(); row++) {
            if (row(row).guess().equals(code) && !fits(row, code)) {
                return OptionalInt.of(row);
            }
        }
        return OptionalInt.empty();
    }

    /** Returns whether the code has been played and did not win. Such a code is never suggested again. */
    public boolean missed(Code code) {
        return missedIn(code).isPresent();
    }

    /** Returns whether the code is allowed and has not already been played without winning. */
    public boolean canWin(Code code) {
        return allows(code) && !missed(code);
    }

    public boolean hasGuess(Code code) {
        return rows.stream().anyMatch(clue -> clue.guess().equals(code));
    }

    /**
     * Returns the first row that shows on its own that the code cannot win. Where lies are allowed, only a row in which
     * the code itself was played counts.
     */
    public OptionalInt rowAgainst(Code code) {
        return lies > 0
                ? missedIn(code)
                : IntStream.range(0, size()).filter(row -> !fits(row, code)).findFirst();
    }

    /**
     * Returns the rows that this secret would have scored differently, each with its true feedback. Under an unknown
     * scoring it uses the one that {@link #scoredFor} chooses.
     */
    public SortedMap<Integer, Feedback> wrongRows(Code secret) {
        Rules scored = rules.scoring() == Scoring.UNKNOWN ? scoredFor(secret).rules : rules;
        SortedMap<Integer, Feedback> wrong = new TreeMap<>();
        for (int row = 0; row < rows.size(); row++) {
            Feedback due = scored.due(row(row), secret);
            if (!due.equals(row(row).feedback())) {
                wrong.put(row, due);
            }
        }
        return wrong;
    }

    /**
     * Returns the first other scoring under which this secret gives every row as it stands. Returns nothing if there is
     * no such scoring, or if the secret has no wrong rows to explain.
     */
    public Optional<Scoring> otherScoringFor(Code secret) {
        return rules.withScoring(Scoring.UNKNOWN).scorings().stream()
                .filter(scoring -> wrongCount(scoring, secret, 0) == 0)
                .findFirst()
                .filter(scoring -> !wrongRows(secret).isEmpty());
    }

    /** Returns whether every row states both counts and has no marks. */
    public boolean isWhole() {
        return rows.stream().allMatch(clue -> clue.feedback().isWhole());
    }

    public Position under(Rules changed) {
        return changed.equals(rules) ? this : new Position(changed, known, rows, lies);
    }

    /** Returns the rows that may be wrong, which are those that have not been checked. */
    public List<Integer> uncheckedRows() {
        return IntStream.range(0, size())
                .filter(row -> !row(row).isChecked())
                .boxed()
                .toList();
    }

    /** Returns the position that has only the checked rows and those that are wanted, and allows no lies. */
    public Position checkedAnd(IntPredicate wanted) {
        return withLies(0)
                .only(IntStream.range(0, size())
                        .filter(row -> row(row).isChecked() || wanted.test(row))
                        .boxed()
                        .toList());
    }

    /** Returns the rows as they were scored during the game, before any was checked. */
    public Position asFirstScored() {
        return withRows(rows.stream().map(Clue::asFirstScored).toList());
    }

    /** Returns the position in which the secret is known to be this code. */
    public Position knowing(Code secret) {
        Set<Fact> slots = IntStream.range(0, secret.pegs())
                .mapToObj(slot -> Fact.holds(slot, secret.colourAt(slot)))
                .collect(Collectors.toSet());
        return new Position(rules, KnownFacts.NONE.stating(slots), rows, lies);
    }

    public Position withLies(int allowed) {
        return new Position(rules, known, rows, allowed);
    }

    public Position withRows(List<Clue> changed) {
        return new Position(rules, known, changed, lies);
    }

    public Position with(Clue clue) {
        return withRows(Stream.concat(rows.stream(), Stream.of(clue)).toList());
    }

    public Position without(int row) {
        return only(
                IntStream.range(0, size()).filter(kept -> kept != row).boxed().toList());
    }

    public Position first(int count) {
        return withRows(rows.subList(0, count));
    }

    public Position only(Collection<Integer> kept) {
        return withRows(kept.stream().map(rows::get).toList());
    }

    /**
     * Returns a position that allows the same codes and is quicker to query. It leaves out each row that states
     * nothing, and keeps at most {@code lies + 1} copies of a repeated row. Its row numbers and its tries left
     * therefore do not match this position's.
     */
    public Position condensed() {
        Map<Clue, Integer> copies = new HashMap<>();
        return withRows(informative().rows.stream()
                .filter(clue -> copies.merge(clue, 1, Integer::sum) <= lies + 1)
                .toList());
    }

    /** Returns this position without the rows that state no count. */
    public Position informative() {
        return withRows(rows.stream()
                .filter(clue -> clue.feedback().kind() != FeedbackKind.UNKNOWN)
                .toList());
    }
}
