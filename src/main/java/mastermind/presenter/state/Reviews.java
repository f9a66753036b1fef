package mastermind.presenter.state;

import java.util.Map;
import java.util.Optional;
import mastermind.game.Game;
import mastermind.strategy.Grade;
import mastermind.wording.Names;
import mastermind.wording.ReviewWords;

/** What the board's tags and the panel's review have in common. */
public final class Reviews {
    private Reviews() {}

    /** Empty until the clue has been graded. */
    public static Optional<ReviewWords> of(Game game, Map<Integer, Grade> grades, int clue) {
        return Optional.ofNullable(grades.get(clue))
                .map(grade -> new ReviewWords(grade, game.position().first(clue), Names.onScreen(game)));
    }

    public static Tone tone(ReviewWords.Word word) {
        return switch (word) {
            case SOLVED, LUCKY, EXPOSED, BEST, GOOD -> Tone.GOOD;
            case LOOSE -> Tone.WARNING;
            case WEAK, WASTED -> Tone.BAD;
        };
    }
}
