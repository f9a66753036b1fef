package mastermind.wording;

import java.util.OptionalInt;
import mastermind.rules.Position;
import mastermind.strategy.Rating;
import mastermind.strategy.Split;

/** A mistake is the reason why a guess was worse than the best one. The bundle has a sentence for each. */
enum Mistake {
    CODE_WAS_KNOWN,
    LAST_TRY,
    REPEATED,
    ABSENT_COLOUR,
    COULD_NOT_WIN,
    /** The guess divides the codes less well than the best guess does. */
    MANY_ALIKE,
    /** The guess divides the codes as well, but leaves ones that are harder to tell apart. */
    HARDER_CODES;

    static Mistake of(Rating rating, Position before) {
        Split played = rating.played().split();
        Split best = rating.best().split();
        boolean gaveUpAWin = !rating.played().canWin() && rating.best().canWin();
        if (played.isOneCode()) {
            return CODE_WAS_KNOWN;
        }
        if (gaveUpAWin && before.triesLeft().equals(OptionalInt.of(1))) {
            return LAST_TRY;
        }
        if (before.missed(rating.played().guess())) {
            return REPEATED;
        }
        boolean dividesWell = played.bits() >= best.bits();
        if (!rating.absentColours().isEmpty() && rating.quality() != Rating.Quality.GOOD && !dividesWell) {
            return ABSENT_COLOUR;
        }
        if (gaveUpAWin && dividesWell) {
            return COULD_NOT_WIN;
        }

        return dividesWell ? HARDER_CODES : MANY_ALIKE;
    }
}
