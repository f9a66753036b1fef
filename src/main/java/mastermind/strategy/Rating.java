package mastermind.strategy;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import mastermind.rules.Code;
import mastermind.solver.count.Count;

/**
 * How good a guess is, in guesses that the game is expected to take from here, this one included.
 *
 * @param exact false where the figures rest on a limited search or a sample
 * @param lies how many wrong rows it allows for
 * @param rowAgainst the first row that shows that the guess cannot be the secret
 * @param absentColours those of its colours that were known to be out
 */
public record Rating(
        Option played,
        Option best,
        Count codes,
        boolean exact,
        int lies,
        OptionalInt rowAgainst,
        List<Integer> absentColours) {
    public enum Quality {
        BEST,
        GOOD,
        LOOSE,
        WEAK,
        WASTED
    }

    // Each quality has less than this loss.
    private static final double BEST_LOSS = 0.002;
    private static final double GOOD_LOSS = 0.1;
    private static final double LOOSE_LOSS = 0.35;
    private static final double WEAK_LOSS = 0.9;

    public record Option(Code guess, boolean canWin, Split split, double expected) {}

    /** How many more guesses the game is expected to take than after the best guess. */
    public double loss() {
        return played.expected() - best.expected();
    }

    public Optional<Option> better() {
        return Optional.of(best).filter(option -> loss() > 0);
    }

    Rating beside(Option other) {
        return new Rating(played, other, codes, exact, lies, rowAgainst, absentColours);
    }

    public Quality quality() {
        if (loss() < GOOD_LOSS) {
            return loss() < BEST_LOSS ? Quality.BEST : Quality.GOOD;
        }
        return loss() < LOOSE_LOSS ? Quality.LOOSE : (loss() < WEAK_LOSS ? Quality.WEAK : Quality.WASTED);
    }
}
