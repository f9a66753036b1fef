package mastermind.game;

/** Who holds the secret when the player breaks a code. */
public enum Maker implements Opponent {
    HONEST,
    FRIEND,
    EVASIVE,
    LIAR,
    SHADY;

    /** Whether the seed decides the secret. */
    public boolean isDealt() {
        return this == HONEST || this == LIAR || this == SHADY;
    }
}
