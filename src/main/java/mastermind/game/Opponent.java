package mastermind.game;

import java.util.function.Function;

/**
 * An opponent is what the player plays against: a code-maker, the computer as a guesser of some strength, or puzzles of
 * some level.
 */
public sealed interface Opponent permits Maker, Strength, Level {
    default <T> T match(Function<Maker, T> maker, Function<Strength, T> guesser, Function<Level, T> puzzles) {
        if (this instanceof Maker chosen) {
            return maker.apply(chosen);
        }
        return this instanceof Strength chosen ? guesser.apply(chosen) : puzzles.apply((Level) this);
    }
}
