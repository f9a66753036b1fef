package mastermind.game;

import java.util.Optional;
import java.util.OptionalLong;

/** An origin says where a game came from. */
public sealed interface Origin permits Origin.Free, Daily, Lesson, Match {
    /**
     * This is the origin of a game that the player started or pasted. The id tells the game from a replay of its seed.
     */
    record Free(OptionalLong recordId) implements Origin {}

    static Origin uncounted() {
        return new Free(OptionalLong.empty());
    }

    static Origin counted(long id) {
        return new Free(OptionalLong.of(id));
    }

    /** Returns the id by which the statistics know the game, or nothing if they do not count it. */
    OptionalLong recordId();

    /** Returns the key under which the game is kept, or nothing if it is kept under the key of its mode. */
    default Optional<GameKey> ownKey() {
        return Optional.empty();
    }

    default Optional<Daily> daily() {
        return this instanceof Daily daily ? Optional.of(daily) : Optional.empty();
    }

    default Optional<Match> match() {
        return this instanceof Match match ? Optional.of(match) : Optional.empty();
    }

    default Optional<Lesson> lesson() {
        return this instanceof Lesson lesson ? Optional.of(lesson) : Optional.empty();
    }
}
