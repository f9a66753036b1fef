package mastermind.game;

/** Who holds the secret when the player breaks a code. */
public enum Maker {
    HONEST,
    FRIEND,
    EVASIVE,
    SHADY
}
