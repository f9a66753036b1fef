package mastermind.strategy;

import java.util.Optional;
import java.util.OptionalDouble;
import mastermind.rules.Code;

/**
 * A guess, the strategy that chose it (never {@code BEST}, which names the one that it used), whether it can itself be
 * the secret, and how it splits the codes.
 *
 * @param lies how many wrong rows it allows for
 * @param chance to win in time, where the tries are limited
 * @param expectedGuesses this one included, where the games were played out
 */
public record Suggestion(
        Code guess,
        Strategy strategy,
        boolean possible,
        int lies,
        Split split,
        Discovery discovery,
        Optional<WinChance> chance,
        OptionalDouble expectedGuesses) {}
