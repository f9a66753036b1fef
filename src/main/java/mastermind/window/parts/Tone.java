package mastermind.window.parts;

/** A tone says whether something is good or bad news. */
public enum Tone {
    NEUTRAL,
    GOOD,
    WARNING,
    BAD
}
