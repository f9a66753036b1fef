package mastermind.game;

import java.util.List;

/**
 * All that a save holds: the game, the half-entered row, the notes, whether the game counts apart in the statistics, a
 * puzzle's wrong answers, and how a friend did in the same game, which may be empty.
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

    /** Aided if it was already, or if this says so. */
    public SavedGame aidedIf(boolean helped) {
        return new SavedGame(game, draft, notes, aided || helped, wrongAnswers, friendsResult);
    }

    /** Whether the player has done anything in it that would be lost with it. */
    public boolean isBegun() {
        return game.isPuzzle()
                ? aided || wrongAnswers > 0 || !notes.equals(Notes.NONE)
                : game.lastGuess().isPresent();
    }

    /** Returns whether its record can no longer wait: the game is over, or help or a wrong answer has decided a rated puzzle. */
    public boolean isDecided() {
        return game.isOver() || (game.maker().grading().isPresent() && (aided || wrongAnswers > 0));
    }

    /** Returns whether this copy of a game has told the player something about the secret that the other copy has not. */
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
