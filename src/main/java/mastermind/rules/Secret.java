package mastermind.rules;

/** This record holds a secret code together with the rule by which its maker scores it. */
public record Secret(Code code, Scoring scoring) {}
