package mastermind.rules;

/** Where a colour may occur twice. */
public enum Repeats {
    YES,
    NO,
    /** In a guess, such as the probe 1111, but not in the secret. */
    GUESSES
}
