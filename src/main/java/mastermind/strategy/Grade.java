package mastermind.strategy;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import mastermind.rules.Clue;
import mastermind.rules.Position;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.search.Budget;

/**
 * One row in hindsight, judged by what had been said before it.
 *
 * @param before what had been said
 * @param next the position that it led to, unless it won or too many rows were then wrong
 * @param contradicts whether it is the row that left no code
 */
public record Grade(Position before, Clue clue, Rating rating, Optional<Rating> next, boolean contradicts) {
    /** A hit with at most one chance in this many is a lucky one. */
    private static final int LONG_ODDS = 3;

    /** Grades the last of the clues. Empty if too many rows were wrong even before it. */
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

    /** Whether its feedback showed that one more row was wrong than had been known. */
    public boolean exposed() {
        return contradicts
                || (clue.claimsWin()
                        ? !rating.played().canWin()
                        : next.filter(after -> after.lies() <= rating.lies()).isEmpty());
    }

    public boolean isLuckyHit() {
        return clue.claimsWin() && !exposed() && rating.codes().value().compareTo(BigInteger.valueOf(LONG_ODDS)) >= 0;
    }

    /** The guesses that the feedback saved, beside what the guess could expect. It means nothing if the row {@link #exposed} another. */
    public double luck() {
        return rating.played().expected()
                - 1
                - next.map(after -> after.best().expected()).orElse(0.0);
    }

    /** From 0 to 1. A guess that won, or that exposed a wrong row, is not held against the player. */
    public double shortfall() {
        return exposed() || clue.claimsWin() || rating.quality() == Rating.Quality.BEST ? 0 : rating.shortfall();
    }
}
