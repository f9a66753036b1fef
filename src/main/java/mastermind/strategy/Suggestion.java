package mastermind.strategy;

import java.util.OptionalDouble;
import mastermind.rules.Code;

/**
 * A guess, the strategy that chose it (never {@code BEST}, which names the one that it used), whether it can itself be
 * the secret, and how it splits the codes.
 *
 * @param lies how many wrong rows it allows for
 * @param expectedGuesses this one included, where the games were played out
 */
public record Suggestion(
        Code guess, Strategy strategy, boolean possible, int lies, Split split, OptionalDouble expectedGuesses) {}
