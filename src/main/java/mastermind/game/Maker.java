package mastermind.game;

/** These are the opponents that can hold the secret when the player breaks a code. */
public enum Maker implements Opponent {
    HONEST,
    FRIEND,
    EVASIVE,
    LIAR,
    SHADY;

    /** Returns whether the seed decides the secret. */
    public boolean isDealt() {
        return this == HONEST || this == LIAR || this == SHADY;
    }
}
