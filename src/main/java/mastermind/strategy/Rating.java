package mastermind.strategy;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import mastermind.rules.Code;
import mastermind.solver.count.Count;

/**
 * How good a guess is: by its chance to win in time where the tries are limited, and then by the guesses that the game is
 * expected to take from here, this one included.
 *
 * @param exact false where the figures rest on a limited search or a sample
 * @param lies how many wrong rows it allows for
 * @param rowAgainst the first row that shows that the guess cannot be the secret
 * @param absentColours those of its colours that were known to be out, and that the best guess does without
 * @param dodged whether the maker dodges, so that only a sure win counts and no chance is worth stating
 * @param tries those within which the chances to win were worked out, or 0 where there is no limit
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

    /** Each quality but the last has less than this loss. */
    private static final List<Double> LOSSES = List.of(0.002, 0.1, 0.35, 0.9);

    /** Where the chance decides, each quality gives up less than this share of the best chance. */
    private static final List<Double> CHANCE_LOSSES = List.of(0.0, 0.04, 0.15, 0.6);

    public record Option(
            Code guess, boolean canWin, Split split, Discovery discovery, double expected, Optional<WinChance> chance) {
        boolean isLessLikelyThan(Option other) {
            return chance.flatMap(own -> other.chance.filter(own::isBelow)).isPresent();
        }

        /** Where both may run out of tries, only the games that are won count. */
        double guessesBeyond(Option other) {
            return chance.flatMap(own -> other.chance
                            .filter(theirs ->
                                    own.value() < 1 && own.guesses() > 0 && theirs.guesses() > 0 && theirs.value() < 1)
                            .map(theirs -> own.guesses() - theirs.guesses()))
                    .orElse(expected - other.expected);
        }
    }

    /** Whether the best guess is better by its chance to win in time, and not by its guesses. */
    public boolean isDecidedByChance() {
        return played.isLessLikelyThan(best);
    }

    /** How many more guesses the game is expected to take than after the best guess. Against a maker that dodges, the worst case decides where it is known. */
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
     * From 0 for a best guess to 1 for a wasted one: the share of the best chance that it gives up, or else its loss,
     * up to a whole guess.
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

    /** For the guess that the advice gave where it allowed for a wrong row, which a rating does not weigh. */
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
}
