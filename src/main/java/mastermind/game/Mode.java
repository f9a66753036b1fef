package mastermind.game;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Function;
import mastermind.rules.Code;
import mastermind.rules.Rules;
import mastermind.rules.Score;

/**
 * Who guesses, who scores and what the player may do. The defaults are those of a game copied in from a real board.
 * Ask a mode what it allows; {@link #match} is for the few places that must treat every mode in its own way.
 */
public sealed interface Mode permits AssistMode, BreakMode, MakeMode, PuzzleMode {
    enum Kind {
        BREAK,
        MAKE,
        ASSIST,
        PUZZLE
    }

    /** Stands in for a pattern switch: a new mode adds a parameter, and every caller must then provide for it. */
    <T> T match(
            Function<BreakMode, T> breaking,
            Function<MakeMode, T> making,
            Function<AssistMode, T> assisting,
            Function<PuzzleMode, T> puzzling);

    default Kind kind() {
        return match(breaking -> Kind.BREAK, making -> Kind.MAKE, assisting -> Kind.ASSIST, puzzling -> Kind.PUZZLE);
    }

    /** The secret, where the computer holds it or the player has entered it. */
    Optional<Code> secret();

    Mode withSecret(Optional<Code> secret);

    default Turn guessingTurn() {
        return Turn.PLAYER_COPIES;
    }

    default Turn scoringTurn() {
        return Turn.PLAYER_SCORES;
    }

    /** What the computer says to a guess after so many rows, or empty when the guess must wait for a scoring turn. */
    default Optional<Score> answer(Rules rules, int rows, Code guess) {
        return Optional.empty();
    }

    /** Whether the guesses are the player's, who may then want hints. Otherwise the secret is. */
    default boolean playerGuesses() {
        return true;
    }

    /** Whether the rows are nobody's guesses, but given to be solved. */
    default boolean givesRows() {
        return false;
    }

    default Optional<Lesson> lesson() {
        return Optional.empty();
    }

    default Optional<Daily> daily() {
        return recordId().stream()
                .mapToObj(Daily::withId)
                .flatMap(Optional::stream)
                .findAny();
    }

    /** Whether a person scores, and may therefore slip, correct rows and reveal the secret. */
    default boolean isScoredByHand() {
        return true;
    }

    /** Whether the secret is the player's own and is entered, so that the computer can check the scoring or take it over. */
    default boolean canScoreItself() {
        return false;
    }

    default boolean scoresItself() {
        return false;
    }

    /** Only for a mode that {@link #canScoreItself}. */
    default Mode withScoresItself(boolean chosen) {
        throw new IllegalStateException(kind() + " cannot score itself");
    }

    /** Whether hints, and the secret, stay hidden until the player asks or the game ends. */
    default boolean hidesHints() {
        return false;
    }

    default boolean allowsAccusing() {
        return false;
    }

    /** How many wrong rows are part of the game, so that hints must allow for them. */
    default int lies() {
        return 0;
    }

    default OptionalInt limit() {
        return OptionalInt.empty();
    }

    default Optional<Opponent> opponent() {
        return Optional.empty();
    }

    /** Those that can be chosen in this mode. */
    default List<Opponent> opponents() {
        return List.of();
    }

    /** The seed that replays this game, if one does. */
    default OptionalLong replaySeed() {
        return OptionalLong.empty();
    }

    /** What the statistics know this game by, if they count it. */
    default OptionalLong recordId() {
        return OptionalLong.empty();
    }
}
