package mastermind.strategy;

import java.util.List;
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
 * @param absentColours the colours of the guess that were known not to be in the secret, and that the best guess does
 *     not use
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
        List<Integer> absentColours,
        boolean dodged,
        int tries) {
    public enum Quality {
        BEST,
        GOOD,
        LOOSE,
        WEAK,
        WASTED
    }

    /**
     * Entry n is the loss, in guesses, that a guess must stay below to have quality n. The last quality has no limit.
     */
    private static final List<Double> LOSSES = List.of(0.002, 0.1, 0.35, 0.9);

    /**
     * These limits apply instead where the chance to win decides. Each is a share of the best chance that is given up.
     */
    private static final List<Double> CHANCE_LOSSES = List.of(0.0, 0.04, 0.15, 0.6);

    public record Option(
            Code guess, boolean canWin, Split split, Discovery discovery, double expected, Optional<WinChance> chance) {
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
        return new Rating(played, other, codes, exact, lies, rowAgainst, absentColours, dodged, tries);
    }

    public Quality quality() {
        return Quality.values()[
                (int) (isDecidedByChance() ? CHANCE_LOSSES : LOSSES)
                        .stream().filter(limit -> shortfall() >= limit).count()];
    }

    /** Returns whether the guess gives up enough to be called a mistake. */
    public boolean isWeak() {
        return quality() == Quality.WEAK || quality() == Quality.WASTED;
    }
}
