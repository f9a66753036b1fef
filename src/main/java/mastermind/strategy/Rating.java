package mastermind.strategy;

import java.util.Optional;
import java.util.OptionalInt;
import mastermind.rules.Code;
import mastermind.solver.count.Count;

/**
 * A rating says how good a guess is, compared with the best one. Where the tries are limited, the chance to win in time
 * decides first. After that, the expected number of guesses decides, including this one.
 *
 * @param exact false if the figures rest on a limited search or on a sample
 * @param lies the number of wrong rows that the rating allows for
 * @param rowAgainst the first row that shows that the guess cannot be the secret
 * @param dodged whether the maker is evasive, so that only a sure win counts and no chance is worth stating
 * @param tries the tries within which the chances to win were worked out, or 0 if there is no limit
 */
public record Rating(
        Option played,
        Option best,
        Count codes,
        boolean exact,
        int lies,
        OptionalInt rowAgainst,

        boolean dodged,
        int tries) {

    /** A smaller loss than this, in guesses, is only rounding. */
    private static final double LEAST_LOSS = 0.002;

    /**
     * A guess is weak if it loses so many guesses or, where the chance to win decides, this share of the best chance.
     */
    private static final double WEAK_LOSS = 0.25;

    private static final double WEAK_SHARE = 0.15;

    public record Option(Code guess, boolean canWin, Split split, double expected, Optional<WinChance> chance) {
        boolean isLessLikelyThan(Option other) {
            return chance.flatMap(own -> other.chance.filter(own::isBelow)).isPresent();
        }

        /**
         * Returns how many more guesses this option is expected to take than the other. If both may run out of tries,
         * only the games that are won count.
         */
        double guessesBeyond(Option other) {
            return chance.flatMap(own -> other.chance
                            .filter(theirs ->
                                    own.value() < 1 && own.guesses() > 0 && theirs.guesses() > 0 && theirs.value() < 1)
                            .map(theirs -> own.guesses() - theirs.guesses()))
                    .orElse(expected - other.expected);
        }
    }

    /** Returns whether the best guess is better by its chance to win in time, rather than by its expected guesses. */
    public boolean isDecidedByChance() {
        return played.isLessLikelyThan(best);
    }

    /**
     * Returns how many more guesses the game is expected to take than after the best guess. Against an evasive maker
     * the worst case decides where it is known: giving up a sure win loses one guess, and keeping it loses none.
     */
    public double loss() {
        if (dodged && best.chance().filter(WinChance::isCertain).isPresent()) {
            if (givesUpASureWin()) {
                return 1;
            }
            if (played.chance().filter(WinChance::isCertain).isPresent()) {
                return 0;
            }
        }
        return Math.max(0, isDecidedByChance() ? played.expected() - best.expected() : played.guessesBeyond(best));
    }

    /**
     * Returns a figure from 0 for a best guess to 1 for a wasted one. Where the chance to win decides, it is the share
     * of the best chance that the guess gives up. Otherwise it is the loss, capped at one guess.
     */
    public double shortfall() {
        if (givesUpASureWin()
                || (isDecidedByChance()
                        && !played.canWin()
                        && played.split().largestPart() == played.split().codes())) {
            return 1;
        }
        return isDecidedByChance()
                ? 1
                        - played.chance().orElseThrow().value()
                                / best.chance().orElseThrow().value()
                : Math.min(1, loss());
    }

    public boolean givesUpASureWin() {
        return dodged
                && isDecidedByChance()
                && best.chance().filter(WinChance::isCertain).isPresent();
    }

    /**
     * Returns this rating with the played guess counted as the best. This is for a guess that was suggested by advice
     * which allowed for a wrong row, since a rating does not weigh that possibility.
     */
    public Rating approved() {
        return beside(played);
    }

    public Optional<Option> better() {
        return Optional.of(best).filter(option -> shortfall() > 0);
    }

    Rating beside(Option other) {
        return new Rating(played, other, codes, exact, lies, rowAgainst, dodged, tries);
    }

    public boolean isBest() {
        return !isDecidedByChance() && shortfall() < LEAST_LOSS;
    }

    /** Returns whether the guess gives up enough to be called a mistake. */
    public boolean isWeak() {
        return shortfall() > (isDecidedByChance() ? WEAK_SHARE : WEAK_LOSS);
    }
}
