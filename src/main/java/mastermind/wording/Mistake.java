package mastermind.wording;

import java.util.OptionalInt;
import mastermind.strategy.Grade;
import mastermind.strategy.Rating;
import mastermind.strategy.Split;

/** Why a guess was worse than the best. Each has a sentence for its row, and advice for the next game. */
enum Mistake {
    CODE_WAS_KNOWN,
    LAST_TRY,
    REPEATED,
    ABSENT_COLOUR,
    COULD_NOT_WIN,
    MANY_ALIKE,
    FEW_FEEDBACKS,
    HARDER_CODES;

    static Mistake of(Grade grade) {
        Rating rating = grade.rating();
        Split played = rating.played().split();
        Split best = rating.best().split();
        boolean gaveUpAWin = !rating.played().canWin() && rating.best().canWin();
        if (played.exact() && played.codes() == 1) {
            return CODE_WAS_KNOWN;
        }
        if (gaveUpAWin && grade.before().triesLeft().equals(OptionalInt.of(1))) {
            return LAST_TRY;
        }
        if (grade.before().missed(grade.clue().guess())) {
            return REPEATED;
        }
        boolean dividesWell = played.bits() >= best.bits();
        if (!rating.absentColours().isEmpty() && rating.quality() != Rating.Quality.GOOD && !dividesWell) {
            return ABSENT_COLOUR;
        }
        if (gaveUpAWin && dividesWell) {
            return COULD_NOT_WIN;
        }
        if (played.parts() < best.parts()) {
            return FEW_FEEDBACKS;
        }
        return dividesWell ? HARDER_CODES : MANY_ALIKE;
    }
}
