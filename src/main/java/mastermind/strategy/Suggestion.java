package mastermind.strategy;

import mastermind.rules.Code;

/**
 * A guess, the strategy that chose it (never {@code BEST}, which names the one that it used), whether it can itself be
 * the secret, and how it splits the codes.
 */
public record Suggestion(Code guess, Strategy strategy, boolean possible, Split split) {}
