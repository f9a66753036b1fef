package mastermind.analysis;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import mastermind.game.Game;
import mastermind.rules.Position;
import mastermind.rules.Secret;
import mastermind.solver.search.Budget;
import mastermind.strategy.Grade;
import mastermind.strategy.Rating;

/**
 * This record holds what is known so far of how a finished game against the computer was played.
 *
 * @param grades the grade of each row that has been graded, by the row's index
 * @param computerGuesses how many guesses the computer needs for the same secret, if that is scored honestly
 */
public record Hindsight(Map<Integer, Grade> grades, OptionalInt computerGuesses) {
    public static final Hindsight NONE = new Hindsight(Map.of(), OptionalInt.empty());

    /** Grades every row, and reports after each. It starts with the last rows, which are the quickest to grade. */
    public static Hindsight of(Game game, AnalysisCache cache, Budget budget, Consumer<Hindsight> report) {
        Position position = game.position();
        Map<Integer, Grade> grades = new HashMap<>();
        for (int row = position.size() - 1; row >= 0; row--) {
            Optional<Grade> grade =
                    cache.grade(position.first(row + 1), game.maker().opponent(), budget);
            if (grade.isPresent()) {
                boolean advised = followsTheAdvice(grade.get(), game.maker().lies(), cache, budget);
                grades.put(row, advised ? grade.get().rated(Rating::approved) : grade.get());
            }
            report.accept(new Hindsight(Map.copyOf(grades), OptionalInt.empty()));
        }
        return new Hindsight(
                Map.copyOf(grades),
                game.knownSecret()
                        .map(code -> cache.guessesFor(
                                new Secret(
                                        code, position.scoredFor(code).rules().scoring()),
                                position.first(0).under(position.rules().board()),
                                budget))
                        .orElse(OptionalInt.empty()));
    }

    /**
     * Returns the row to praise: of the guesses that were not weak, the one that left the smallest share of the codes.
     * The first row is praised only if no other can be, since it takes no reasoning.
     */
    public Optional<Integer> bestMove() {
        return grades.entrySet().stream()
                .filter(row -> !row.getValue().rating().isWeak()
                        && !row.getValue().exposed()
                        && row.getValue().next().isPresent())
                .max(Comparator.comparing((Map.Entry<Integer, Grade> row) -> row.getKey() > 0)
                        .thenComparingDouble(row -> bitsGained(row.getValue())))
                .map(Map.Entry::getKey);
    }

    private static double bitsGained(Grade grade) {
        return grade.rating().codes().bits()
                - grade.next().orElseThrow().codes().bits();
    }

    /** Returns the mean share of the best play that the guesses kept, from 0 to 1. */
    public double accuracy() {
        return 1
                - grades.values().stream()
                        .mapToDouble(Grade::shortfall)
                        .average()
                        .orElse(0);
    }

    /**
     * Returns whether the guess is the one that was advised while a lie was allowed for. A rating does not weigh lies,
     * and must not fault it.
     */
    private static boolean followsTheAdvice(Grade grade, int lies, AnalysisCache cache, Budget budget) {
        return grade.shortfall() > 0
                && Math.max(lies, grade.rating().lies()) > 0
                && cache.advisedDespite(grade.before(), lies, budget)
                        .equals(Optional.of(grade.clue().guess()));
    }
}
