package mastermind.game;

import java.util.function.Function;

/** Who the player is up against: a code-maker, or the computer as a guesser of some strength. */
public sealed interface Opponent permits Maker, Strength {
    default <T> T match(Function<Maker, T> maker, Function<Strength, T> guesser) {
        return this instanceof Maker chosen ? maker.apply(chosen) : guesser.apply((Strength) this);
    }
}
