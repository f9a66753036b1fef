package mastermind.game;

/** The strength says how well the computer guesses when the player makes the code. */
public enum Strength implements Opponent {
    GENTLE,
    STEADY,
    STRONG
}
