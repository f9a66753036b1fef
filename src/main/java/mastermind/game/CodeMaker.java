package mastermind.game;

import java.util.Optional;
import java.util.OptionalLong;
import mastermind.rules.Code;
import mastermind.rules.Rules;
import mastermind.rules.Score;
import mastermind.rules.Scoring;

/** The side that holds the secret and answers the guesses. */
public sealed interface CodeMaker permits PersonMaker, ComputerMaker, PuzzleSetter {
    /** The secret, where the computer holds it or the player has entered it. */
    Optional<Code> secret();

    CodeMaker withSecret(Optional<Code> secret);

    /** What a game with rows to spare waits for. */
    Turn turn(boolean guessWaits);

    /**
     * What is said at once to a guess after so many rows. Empty when the guess must wait for a turn of scoring. The
     * scoring must be known.
     */
    Optional<Score> answer(Rules rules, int rows, Code guess);

    Optional<Opponent> opponent();

    /** A person may slip, so their rows can be corrected. Against the computer, hints and the secret stay hidden until asked for. */
    default boolean isPerson() {
        return this instanceof PersonMaker;
    }

    /** The rule that the maker has settled on, where the computer holds the secret. The player may not be told which it is. */
    default Optional<Scoring> dealtScoring(Rules rules) {
        return Optional.empty();
    }

    /** How many wrong rows are part of the game, so that hints must allow for them. */
    default int lies() {
        return 0;
    }

    /** Of a puzzle that counts for the rating. */
    default Optional<Grading> grading() {
        return Optional.empty();
    }

    default boolean allowsAccusing() {
        return false;
    }

    /** The seed that replays this game, if one does. */
    default OptionalLong replaySeed() {
        return OptionalLong.empty();
    }

    /** Whether it has no secret, and gives the feedback that leaves the most codes. */
    default boolean dodges() {
        return opponent().equals(Optional.of(Maker.EVASIVE));
    }
}
