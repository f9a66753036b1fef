package mastermind.game;

/** All that a save holds: the game, the half-entered row, and whether the game counts apart in the statistics. */
public record SavedGame(Game game, Draft draft, boolean aided) {
    public SavedGame {
        if (!draft.suits(game.board())) {
            throw new IllegalArgumentException(draft + " is no draft on " + game.board());
        }
    }

    public SavedGame(Game game) {
        this(game, Draft.blank(game.board()), false);
    }
}
