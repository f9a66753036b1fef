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
public record Position(Rules rules, KnownFacts known, List<Clue> rows, int lies) {
    public static final int MAX_ROWS = 1000;

    /** The most wrong rows that can be asked for, or that are sought to explain a contradiction. */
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

    /** One in which every row is true, and nothing else is known. */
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

    /** Empty where there is no limit. */
    public OptionalInt triesLeft() {
        return rules.tries().stream().map(tries -> Math.max(0, tries - size())).findAny();
    }

    /** Whether the code can be a secret, and would have scored all but at most {@code lies} rows as they were scored. */
    public boolean allows(Code secret) {
        for (Scoring scoring : rules.scorings()) {
            if (wrongCount(scoring, secret, lies) <= lies) {
                return rules.allowsSecret(secret) && known.areTrueOf(secret);
            }
        }
        return false;
    }

    /** The count stops once it is past {@code most}. */
    private int wrongCount(Scoring scoring, Code secret, int most) {
        int wrong = 0;
        for (int row = 0; row < rows.size() && wrong <= most; row++) {
            wrong += rules.fits(scoring, row(row), secret) ? 0 : 1;
        }
        return wrong;
    }

    /** Each of these allowed codes, with each scoring under which it is allowed. */
    public List<Secret> secrets(List<Code> codes) {
        return codes.stream().flatMap(condensed()::secretsOf).toList();
    }

    private Stream<Secret> secretsOf(Code code) {
        return rules.scorings().stream()
                .filter(scoring -> scoring == rules.scoring() || wrongCount(scoring, code, lies) <= lies)
                .map(scoring -> new Secret(code, scoring));
    }

    /**
     * Of these allowed codes, those that could earn the guess each feedback, in their order. Under an unknown scoring a
     * code may be in several parts.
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

    /** With a known scoring: the first of those that are possible under which this secret has the fewest wrong rows. */
    public Position scoredFor(Code secret) {
        return under(rules.withScoring(Collections.min(
                rules.scorings(), Comparator.comparingInt(scoring -> wrongCount(scoring, secret, size())))));
    }

    /** What is true of the secret whatever the rows say: the known facts, and that it has no leading zero. */
    public List<Fact> givenFacts() {
        return rules.leadingZero()
                ? known.on(rules)
                : Stream.concat(Stream.of(Fact.lacks(0, 0)), known.on(rules).stream())
                        .toList();
    }

    /** Whether the row, taken alone, is true of the secret. */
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

    /** The rows that this secret would have scored otherwise, each with its true feedback. See {@link #scoredFor}. */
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

    /** Where this secret has wrong rows, the first other scoring that would have given every row as it stands. */
    public Optional<Scoring> otherScoringFor(Code secret) {
        return rules.withScoring(Scoring.UNKNOWN).scorings().stream()
                .filter(scoring -> wrongCount(scoring, secret, 0) == 0)
                .findFirst()
                .filter(scoring -> !wrongRows(secret).isEmpty());
    }

    /** Whether every feedback is whole. */
    public boolean isWhole() {
        return rows.stream().allMatch(clue -> clue.feedback().isWhole());
    }

    public Position under(Rules changed) {
        return changed.equals(rules) ? this : new Position(changed, known, rows, lies);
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
     * Returns a position that allows the same codes, and is quicker to ask. A row that says nothing is left out, and so is
     * each copy of a row beyond what the lies could cover. Its rows have other numbers, and its tries mean nothing.
     */
    public Position condensed() {
        Map<Clue, Integer> copies = new HashMap<>();
        return withRows(informative().rows.stream()
                .filter(clue -> copies.merge(clue, 1, Integer::sum) <= lies + 1)
                .toList());
    }

    /** Without the rows that state no count. */
    public Position informative() {
        return withRows(rows.stream()
                .filter(clue -> clue.feedback().kind() != FeedbackKind.UNKNOWN)
                .toList());
    }
}
