package mastermind.game;

import java.util.Optional;
import java.util.OptionalLong;

/** Where a game came from. */
public sealed interface Origin permits Origin.Free, Daily, Lesson, Match {
    /** One that the player started or pasted. The id tells it from a replay of its seed. */
    record Free(OptionalLong recordId) implements Origin {}

    static Origin uncounted() {
        return new Free(OptionalLong.empty());
    }

    static Origin counted(long id) {
        return new Free(OptionalLong.of(id));
    }

    /** What the statistics know the game by, if they count it. */
    OptionalLong recordId();

    /** Empty for a game that takes the place of its mode's. */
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
