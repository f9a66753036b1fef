package mastermind.game;

import java.util.List;

/**
 * This record holds all that a save holds.
 *
 * @param draft the row that is being entered
 * @param aided whether the player has had help, so that the statistics count the game separately
 * @param wrongAnswers the number of wrong answers that were given to a puzzle
 * @param friendsResult how a friend did in the same game, or an empty string
 */
public record SavedGame(Game game, Draft draft, Notes notes, boolean aided, int wrongAnswers, String friendsResult) {
    public SavedGame {
        requireToSuit(game, draft, notes);
    }

    public static void requireToSuit(Game game, Draft draft, Notes notes) {
        if (!draft.suits(game.rules()) || !notes.suit(game)) {
            throw new IllegalArgumentException(draft + " or " + notes + " does not suit " + game.rules());
        }
    }

    public SavedGame(Game game, Draft draft, Notes notes, boolean aided) {
        this(game, draft, notes, aided, 0, "");
    }

    public SavedGame(Game game) {
        this(game, Draft.blank(game.rules()), Notes.NONE, false);
    }

    /** Returns this save marked as aided if {@code helped} is true. A save that is already aided stays so. */
    public SavedGame aidedIf(boolean helped) {
        return new SavedGame(game, draft, notes, aided || helped, wrongAnswers, friendsResult);
    }

    /** Returns whether the player has done anything in this game that would be lost if it were replaced. */
    public boolean isBegun() {
        return game.isPuzzle()
                ? aided || wrongAnswers > 0 || !notes.equals(Notes.NONE)
                : game.lastGuess().isPresent();
    }

    /**
     * Returns whether the result must be recorded now: the game is over, or help or a wrong answer has decided a rated
     * puzzle.
     */
    public boolean isDecided() {
        return game.isOver() || (game.maker().stake().isPresent() && (aided || wrongAnswers > 0));
    }

    /**
     * Returns whether this copy of a game has told the player something about the secret that the other copy has not.
     */
    public boolean tellsMoreThan(SavedGame other) {
        List<Row> theirs = other.game.rows();
        boolean sameRows = game.rows()
                .equals(theirs.subList(0, Math.min(theirs.size(), game.rows().size())));
        return aided
                || wrongAnswers > other.wrongAnswers
                || !sameRows
                || (game.isOver() && !game.hasMovesOf(other.game));
    }
}
