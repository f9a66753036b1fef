package mastermind.strategy;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import mastermind.rules.Clue;
import mastermind.rules.Position;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.search.Budget;

/**
 * A grade judges one row of a game in hindsight, by what had been said before it.
 *
 * @param before the position before the row
 * @param next the rating of the position that the row led to, unless the row won or too many rows were then wrong
 * @param contradicts whether some code fitted before this row, and none fits after it
 */
public record Grade(Position before, Clue clue, Rating rating, Optional<Rating> next, boolean contradicts) {

    /** Grades the last row of the position. Returns nothing if too many rows were wrong even before it. */
    public static Optional<Grade> of(Position position, Function<Position, Optional<Rater>> raters, Budget budget) {
        Clue clue = position.row(position.size() - 1);
        Position before = position.first(position.size() - 1);
        return raters.apply(before)
                .map(rater -> new Grade(
                        before,
                        clue,
                        rater.rate(clue.guess(), budget),
                        clue.claimsWin()
                                ? Optional.empty()
                                : raters.apply(position).map(after -> after.best(budget)),
                        Candidates.of(position, budget).any().isEmpty()
                                && Candidates.of(before, budget).any().isPresent()));
    }

    public Grade rated(UnaryOperator<Rating> change) {
        return new Grade(before, clue, change.apply(rating), next, contradicts);
    }

    /** Returns whether this row's feedback showed that more rows were wrong than had been known. */
    public boolean exposed() {
        return contradicts
                || (clue.claimsWin()
                        ? !rating.played().canWin()
                        : next.filter(after -> after.lies() <= rating.lies()).isEmpty());
    }

    /**
     * Returns how far the guess fell short of the best one, from 0 to 1. A guess that won, or that exposed a wrong row,
     * is not held against the player.
     */
    public double shortfall() {
        return exposed() || clue.claimsWin() || rating.isBest() ? 0 : rating.shortfall();
    }
}
