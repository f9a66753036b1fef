package mastermind.game;

/** All that a save holds: the game, the half-entered row, the notes, and whether the game counts apart in the statistics. */
public record SavedGame(Game game, Draft draft, Notes notes, boolean aided) {
    public SavedGame {
        requireToSuit(game, draft, notes);
    }

    public static void requireToSuit(Game game, Draft draft, Notes notes) {
        if (!draft.suits(game.rules()) || !notes.suit(game)) {
            throw new IllegalArgumentException(draft + " or " + notes + " does not suit " + game.rules());
        }
    }

    public SavedGame(Game game) {
        this(game, Draft.blank(game.rules()), Notes.NONE, false);
    }

    /** Aided if it was already, or if this says so. */
    public SavedGame aidedIf(boolean helped) {
        return new SavedGame(game, draft, notes, aided || helped);
    }
}
