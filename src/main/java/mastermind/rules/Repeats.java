package mastermind.rules;

/** This rule says where a colour may occur more than once. */
public enum Repeats {
    YES,
    NO,
    /** A colour may repeat in a guess, such as 1111, but not in the secret. */
    GUESSES
}
