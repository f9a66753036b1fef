package mastermind.game;

/** What the game is waiting for. */
public enum Turn {
    /** The player copies a guess and its feedback from elsewhere. */
    PLAYER_COPIES,
    PLAYER_GUESSES,
    PLAYER_SCORES,
    FRIEND_HIDES,
    /** The rows have run out, and the player may still call "Cheat!". */
    LAST_CALL,
    COMPUTER_GUESSES,
    COMPUTER_SCORES,
    /** The player has called "Cheat!", and the rows must be searched. */
    COMPUTER_JUDGES,
    OVER
}
