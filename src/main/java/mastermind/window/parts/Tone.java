package mastermind.window.parts;

/** Whether something is good or bad news. */
public enum Tone {
    NEUTRAL,
    GOOD,
    WARNING,
    BAD
}
