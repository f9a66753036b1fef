package mastermind.game;

import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.UUID;
import mastermind.rules.Rules;

/**
 * A daily is the code or the puzzle of one calendar day. The id of its game follows from the day, so the game is
 * recorded only once whatever the clock does, and the day can be recovered from a record.
 *
 * @param late whether the game was begun after its day
 */
public record Daily(Kind kind, LocalDate day, boolean late) implements Origin {
    public enum Kind {
        CODE,
        PUZZLE
    }

    /** The ids of dailies start here, in a range that a random id is almost sure to miss. */
    private static final long FIRST_ID = 7_000_000_000_000_000L;

    private static final long IDS = 2 * LocalDate.of(9999, 1, 1).toEpochDay();

    public Daily(Kind kind, LocalDate day) {
        this(kind, day, false);
    }

    /** Returns the daily that has this id, if there is one. A save identifies a daily by its id alone. */
    public static Optional<Daily> withId(long id) {
        return id < FIRST_ID || id >= FIRST_ID + IDS
                ? Optional.empty()
                : Optional.of(
                        new Daily(id % 2 == 0 ? Kind.CODE : Kind.PUZZLE, LocalDate.ofEpochDay((id - FIRST_ID) / 2)));
    }

    public long id() {
        return FIRST_ID + 2 * day.toEpochDay() + (kind == Kind.CODE ? 0 : 1);
    }

    @Override
    public OptionalLong recordId() {
        return OptionalLong.of(id());
    }

    @Override
    public Optional<GameKey> ownKey() {
        return Optional.of(new GameKey("daily-" + kind.name().toLowerCase(Locale.ROOT) + "-" + day));
    }

    public Daily beingLate(boolean isLate) {
        return new Daily(kind, day, isLate);
    }

    public Game game() {
        Rules rules = Rules.CLASSIC;
        PegSet pegSet = Alphabets.fromOne(rules.colours());
        return kind == Kind.CODE
                ? Game.start(
                        rules.withTries(ComputerMaker.usualTries(rules)),
                        pegSet,
                        ComputerMaker.dealt(rules, Maker.HONEST, seed()),
                        this)
                : Game.start(rules, pegSet, PuzzleSetter.of(level()), this);
    }

    /**
     * Returns a hash of the day, so that one day's code says nothing about the next. The UUID standard fixes this hash,
     * so every release gives the same code.
     */
    private long seed() {
        return UUID.nameUUIDFromBytes(day.toString().getBytes(StandardCharsets.UTF_8))
                .getMostSignificantBits();
    }

    /** Returns the level of the day's puzzle. The week starts easy and ends hard. */
    public Level level() {
        return switch (day.getDayOfWeek()) {
            case MONDAY, TUESDAY -> Level.EASY;
            case WEDNESDAY, THURSDAY, FRIDAY -> Level.MEDIUM;
            case SATURDAY, SUNDAY -> Level.HARD;
        };
    }

    Daily plusDays(int days) {
        return new Daily(kind, day.plusDays(days));
    }
}
