package mastermind.game;

/** The turn says what the game is waiting for. */
public enum Turn {
    /** The player copies a guess and its feedback from elsewhere. */
    PLAYER_COPIES,
    PLAYER_GUESSES,
    PLAYER_SCORES,
    /** The rows are given, and the player has a code to find from them alone. */
    PLAYER_ANSWERS,
    FRIEND_HIDES,
    /** The rows have run out, and the player may still call "Cheat!". */
    LAST_CALL,
    COMPUTER_GUESSES,
    COMPUTER_SCORES,
    /** The computer is making a puzzle. */
    COMPUTER_COMPOSES,
    /** The player has called "Cheat!", and the rows must be searched. */
    COMPUTER_JUDGES,
    OVER;

    /** Returns whether the player is about to choose a guess, so that one can be advised or rated. */
    public boolean takesAGuess() {
        return this == PLAYER_COPIES || this == PLAYER_GUESSES;
    }

    public boolean isTheComputers() {
        return name().startsWith("COMPUTER");
    }
}
