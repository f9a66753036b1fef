package mastermind.rules;

/** A code, with the rule by which its maker scores it. */
public record Secret(Code code, Scoring scoring) {}
