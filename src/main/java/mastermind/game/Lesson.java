package mastermind.game;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;

/** A small puzzle for each technique, in the order in which they are taught. Each needs its technique, and none that comes later. */
public enum Lesson implements Origin {
    NO_KEYS(4, "222", "131 441"),
    NO_BLACKS(4, "221", "334 112"),
    ALL_KEYS(4, "124", "241 212 441"),
    LAST_SLOT(5, "524", "425 155 145"),
    COUNT_THE_REST(5, "124", "555 525 134"),
    COMPARE_PEGS(5, "354", "312 341 352"),
    ADD_UP_KEYS(5, "153", "441 553 212"),
    SUPPOSE(4, "431", "134 213");

    private final int colours;
    private final String secret;
    private final String guesses;

    Lesson(int colours, String secret, String guesses) {
        this.colours = colours;
        this.secret = secret;
        this.guesses = guesses;
    }

    /** From 1. */
    public int number() {
        return List.of(values()).indexOf(this) + 1;
    }

    public Optional<Lesson> next() {
        return Stream.of(values()).skip(number()).findFirst();
    }

    @Override
    public OptionalLong recordId() {
        return OptionalLong.empty();
    }

    public Game game() {
        Code answer = Code.ofDigits(secret);
        Rules rules = new Rules(answer.pegs(), colours);
        List<Clue> rows = Stream.of(guesses.split(" "))
                .map(Code::ofDigits)
                .map(guess -> new Clue(guess, rules.answer(answer, guess)))
                .toList();
        return Game.copiedFrom(new Position(rules, rows), Alphabets.fromOne(colours))
                .asPuzzle(Optional.empty(), answer, this);
    }
}
