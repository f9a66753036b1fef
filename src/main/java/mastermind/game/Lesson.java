package mastermind.game;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Stream;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Rules;

/**
 * These are the lessons, in the order in which they are taught. All but the last two are puzzles, each of which needs
 * its own technique and none that is taught later. The last two are games against the evasive maker, in which only a
 * well-chosen guess wins within the two tries that are left.
 */
public enum Lesson implements Origin {
    NO_KEYS(4, "222", "131 441"),
    NO_BLACKS(4, "221", "334 112"),
    ALL_KEYS(4, "124", "241 212 441"),
    COUNT_THE_BLACKS(6, "533", "563 165 433"),
    LAST_SLOT(5, "524", "425 155 145"),
    COUNT_THE_REST(5, "333", "513 533 432"),
    NO_WHITES(5, "413", "152 353 415"),
    FILL_THE_CODE(5, "553", "523 131 555"),
    COMPARE_PEGS(5, "354", "312 341 352"),
    COMPARE_SLOTS(5, "443", "225 433 413"),
    ADD_UP_KEYS(5, "215", "212 535 445"),
    COUNT_THE_GROUP(6, "6426", "1122 3344 1536 6123"),
    SUPPOSE(4, "431", "134 213"),
    TELL_THEM_APART(5, "533", "542 345"),
    GUESS_TO_LEARN(5, "112", "111 551");

    private static final int TRIES_TO_CHOOSE_WELL = 2;

    private final int colours;
    private final String secret;
    private final String guesses;

    Lesson(int colours, String secret, String guesses) {
        this.colours = colours;
        this.secret = secret;
        this.guesses = guesses;
    }

    /** Returns the number of the lesson, counted from 1. */
    public int number() {
        return List.of(values()).indexOf(this) + 1;
    }

    public Optional<Lesson> next() {
        return Stream.of(values()).skip(number()).findFirst();
    }

    public boolean isPuzzle() {
        return compareTo(SUPPOSE) <= 0;
    }

    @Override
    public OptionalLong recordId() {
        return OptionalLong.empty();
    }

    @Override
    public Optional<GameKey> ownKey() {
        return Optional.of(new GameKey("lesson"));
    }

    public Game game() {
        Code answer = Code.ofDigits(secret);
        Rules rules = new Rules(answer.pegs(), colours);
        List<Code> played = Stream.of(guesses.split(" ")).map(Code::ofDigits).toList();
        Rules limited = rules.withTries(OptionalInt.of(played.size() + TRIES_TO_CHOOSE_WELL));
        Game game = isPuzzle()
                ? Game.start(
                        rules,
                        Alphabets.fromOne(colours),
                        new PuzzleSetter(Optional.empty(), Optional.of(answer)),
                        this)
                : Game.start(limited, Alphabets.fromOne(colours), ComputerMaker.dealt(limited, Maker.EVASIVE, 0), this);
        for (Code guess : played) {
            game = game.with(new Clue(guess, rules.answer(answer, guess)));
        }
        return game;
    }
}
