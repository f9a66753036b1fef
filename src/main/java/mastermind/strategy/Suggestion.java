package mastermind.strategy;

import java.util.Optional;
import java.util.OptionalDouble;
import mastermind.rules.Code;

/**
 * A suggestion is a guess together with the reasons for it.
 *
 * @param strategy the strategy that chose the guess, which is never {@code BEST} but the one that {@code BEST} used
 * @param possible whether the guess can itself be the secret
 * @param lies the number of wrong rows that it allows for
 * @param chance the chance to win in time, if the tries are limited
 * @param expectedGuesses the expected number of guesses, including this one, if the games were played out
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
