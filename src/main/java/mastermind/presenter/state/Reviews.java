package mastermind.presenter.state;

import java.util.Map;
import java.util.Optional;
import mastermind.game.Game;
import mastermind.game.Row;
import mastermind.rules.Clue;
import mastermind.rules.RowIndex;
import mastermind.strategy.Grade;
import mastermind.wording.Names;
import mastermind.wording.ReviewWords;
import mastermind.wording.Words;

/** What the board's tags and the panel's review have in common. */
public final class Reviews {
    private Reviews() {}

    /** Empty until the clue has been graded. */
    public static Optional<ReviewWords> of(Game game, Map<Integer, Grade> grades, int clue) {
        return Optional.ofNullable(grades.get(clue))
                .map(grade -> new ReviewWords(
                        grade,
                        Names.onScreen(game).ofRows(grade.before().size() + 1),
                        makersDoing(game, game.row(new RowIndex(grade.before().size())))));
    }

    /** What the row was first given, and what the secret shows that it should have been, if those differ. */
    public static Optional<String> wrongScore(Game game, Row row) {
        Clue said =
                new Clue(row.clue().guess(), row.firstSaid().orElse(row.clue().feedback()));
        Names names = Names.onScreen(game);
        return game.knownSecret()
                .map(secret -> game.against(secret).rules().due(said, secret))
                .filter(due -> !due.equals(said.feedback()))
                .map(due -> Words.text(
                        game.maker().isPerson() ? "review.slip" : "review.lie",
                        names.feedback(said.feedback()),
                        names.feedback(due)));
    }

    private static Optional<String> makersDoing(Game game, Row row) {
        return game.maker().dodges()
                ? Optional.of(row.clue().claimsWin() ? "" : Words.text("review.evaded"))
                : wrongScore(game, row);
    }

    public static Tone tone(ReviewWords.Word word) {
        return switch (word) {
            case SOLVED, LUCKY, EXPOSED, BEST, GOOD -> Tone.GOOD;
            case LOOSE -> Tone.WARNING;
            case WEAK, WASTED -> Tone.BAD;
        };
    }
}
