package mastermind.presenter.state;

import java.util.Map;
import java.util.Optional;
import mastermind.game.Game;
import mastermind.rules.Clue;
import mastermind.strategy.Grade;
import mastermind.wording.ReviewWords;

/** What the board's tags and the panel's review have in common. */
public final class Reviews {
    private Reviews() {}

    /** Empty until the clue has been graded. */
    public static Optional<ReviewWords> of(Game game, Map<Integer, Grade> grades, int clue) {
        return Optional.ofNullable(grades.get(clue)).map(grade -> {
            Clue said = game.clues().row(clue);
            return new ReviewWords(
                    grade, said, game.clues().firstRowAgainst(said.guess()).orElse(clue) >= clue);
        });
    }

    public static Tone tone(ReviewWords.Rating rating) {
        return switch (rating) {
            case SOLVED, BEST, GOOD -> Tone.GOOD;
            case LOOSE -> Tone.WARNING;
            case WEAK -> Tone.BAD;
        };
    }
}
