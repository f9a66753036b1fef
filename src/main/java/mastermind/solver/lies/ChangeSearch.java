package mastermind.solver.lies;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.search.Budget;

/** This class finds and weighs every row before which the secret may have been changed. */
final class ChangeSearch {
    /** On a large board, the codes of a side are listed only if they have at most so many neighbours in all. */
    private static final int MOST_NEIGHBOURS = 30_000;

    private static final int MOST_STEPS_TO_LIST = 4000;

    /** A side whose rough count is above this is not even tried. */
    private static final int MOST_CODES_TO_TRY = 10_000;

    private static final int RANDOM_CODES = 300;

    private final Rules rules;
    private final Budget budget;

    /** This holds, for each row, about what share of all the codes fit it. */
    private final Map<Clue, Double> shares = new HashMap<>();

    private final List<Code> randomCodes;

    ChangeSearch(Rules rules, Budget budget) {
        this.rules = rules;
        this.budget = budget;
        Random random = new Random(0);
        randomCodes = Stream.generate(() -> rules.randomCode(random))
                .limit(RANDOM_CODES)
                .toList();
    }

    /**
     * Returns every possible change, the likeliest first. {@code present} has the same rows as {@code position}, with
     * all that is known of the present secret. No code may fit it together with the rows as they were first scored.
     */
    List<SecretChange> all(Position position, Position present) {
        Position history = position.withLies(0).asFirstScored();
        int earliest = Math.max(1, earliestRow(present));
        // Most often the rows before the earliest row have no code either, and the bisection is spared.
        int end = earliest < position.size() && hasACode(history.first(earliest))
                ? firstWhere(earliest + 1, position.size(), row -> !hasACode(history.first(row)))
                : earliest;
        return IntStream.range(earliest, end)
                .mapToObj(row -> weighed(
                        row,
                        side(history.first(row)),
                        side(since(row, present)),
                        position.row(row).guess()))
                .sorted(Comparator.comparingDouble(SecretChange::odds).reversed())
                .toList();
    }

    /** Returns the first row from which on some code fits. If there is none, it returns the number of rows. */
    int earliestRow(Position present) {
        return firstWhere(0, present.size(), row -> hasACode(since(row, present)));
    }

    /**
     * Returns what must be true of a secret that has stood since this row: those rows as they were first scored, and
     * every checked row.
     */
    static Position since(int row, Position present) {
        List<Clue> rows = new ArrayList<>(present.asFirstScored().rows().subList(row, present.size()));
        rows.addAll(present.checkedAnd(other -> false).rows());
        return present.withLies(0).withRows(rows);
    }

    private SecretChange.Side side(Position rows) {
        double rough = roughCount(rows);
        Optional<List<Code>> listed = Optional.empty();
        if (rules.hasAtMost(Chances.MOST_LISTED)) {
            listed = Candidates.of(rows, budget).all(Chances.MOST_LISTED);
        } else if (rough < MOST_CODES_TO_TRY || !rows.known().isEmpty()) {
            int most = MOST_NEIGHBOURS / (rules.pegs() * rules.colours());
            listed = budget.within(
                            MOST_STEPS_TO_LIST, own -> Candidates.of(rows, own).all(most))
                    .flatMap(all -> all);
        }
        Map<Code, Double> codes = new LinkedHashMap<>();
        listed.ifPresent(all -> all.forEach(code -> codes.put(code, 0.0)));
        return new SecretChange.Side(rows, codes, listed.isPresent() ? codes.size() : Math.max(1, rough));
    }

    /**
     * Estimates how many codes fit as if the rows were independent, from the share of some random codes that each row
     * lets through.
     */
    private double roughCount(Position rows) {
        double count = rows.secretCount();
        for (Clue clue : new LinkedHashSet<>(rows.rows())) {
            count *= shares.computeIfAbsent(
                    clue,
                    first -> (1.0
                                    + randomCodes.stream()
                                            .filter(code -> rules.fits(clue, code))
                                            .count())
                            / (1 + RANDOM_CODES));
        }
        return count;
    }

    /** Weighs every pair of an old and a new secret, and credits each listed code with the odds of its pairs. */
    private SecretChange weighed(int row, SecretChange.Side before, SecretChange.Side after, Code guess) {
        double anyCode = SlipModel.chanceOfAnyCode(after.rows());
        double givenUp = before.isListed()
                ? before.codes().keySet().stream()
                        .mapToDouble(old -> SlipModel.oddsOfChange(old, guess))
                        .sum()
                : before.count() * SlipModel.CHANGE;
        before.codes().replaceAll((old, none) -> SlipModel.oddsOfChange(old, guess) * anyCode * after.count());
        after.codes().replaceAll((code, none) -> givenUp * anyCode);
        double odds = givenUp * anyCode * after.count();

        // Being neighbours is mutual, so the pairs of neighbours are sought from the side that has fewer codes.
        boolean fromBefore = !after.isListed() || (before.isListed() && before.count() < after.count());
        Position other = (fromBefore ? after : before).rows();
        for (Code code : List.copyOf((fromBefore ? before : after).codes().keySet())) {
            budget.check();
            for (Code neighbour : SlipModel.neighbours(code, rules)) {
                if (other.allows(neighbour)) {
                    Code old = fromBefore ? code : neighbour;
                    double pair = SlipModel.oddsOfChange(old, guess) * SlipModel.chanceOfANeighbour(rules);
                    before.codes().computeIfPresent(old, (same, sum) -> sum + pair);
                    after.codes().computeIfPresent(fromBefore ? neighbour : code, (same, sum) -> sum + pair);
                    odds += pair;
                }
            }
        }
        return new SecretChange(row, odds, before, after);
    }

    private boolean hasACode(Position rows) {
        return Candidates.of(rows, budget).any().isPresent();
    }

    /**
     * Finds by bisection the first number below {@code end} that passes a test which all later ones pass too. It
     * returns {@code end} if there is none.
     */
    private static int firstWhere(int start, int end, IntPredicate test) {
        if (start >= end) {
            return end;
        }
        int middle = (start + end) / 2;
        return test.test(middle) ? firstWhere(start, middle, test) : firstWhere(middle + 1, end, test);
    }
}
