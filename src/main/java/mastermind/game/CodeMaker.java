package mastermind.game;

import java.util.Optional;
import java.util.OptionalLong;
import mastermind.rules.Code;
import mastermind.rules.Rules;
import mastermind.rules.Score;
import mastermind.rules.Scoring;

/** The code-maker is the side that holds the secret and answers the guesses. */
public sealed interface CodeMaker permits PersonMaker, ComputerMaker, PuzzleSetter {
    /** Returns the secret, if the computer holds it or the player has entered it. */
    Optional<Code> secret();

    CodeMaker withSecret(Optional<Code> secret);

    /**
     * Returns whose turn it is in a game that still has rows left, given whether a guess is waiting for its feedback.
     */
    Turn turn(boolean guessWaits);

    /**
     * Returns the score that this maker gives at once to a guess that follows so many rows. Returns nothing if the
     * guess must wait for a turn of scoring. The scoring must be known.
     */
    Optional<Score> answer(Rules rules, int rows, Code guess);

    Optional<Opponent> opponent();

    /**
     * Returns whether a person scores. A person may make mistakes, so their rows can be corrected. Against the
     * computer, hints and the secret stay hidden until they are asked for.
     */
    default boolean isPerson() {
        return this instanceof PersonMaker;
    }

    /**
     * Returns the scoring that the computer uses, if it holds the secret. The player may not have been told which it
     * is.
     */
    default Optional<Scoring> dealtScoring(Rules rules) {
        return Optional.empty();
    }

    /** Returns how many wrong rows are part of the game, so that hints must allow for them. */
    default int lies() {
        return 0;
    }

    /** Returns the grading of a puzzle that counts for the rating. */
    default Optional<Grading> stake() {
        return Optional.empty();
    }

    default boolean allowsAccusing() {
        return false;
    }

    /** Returns the seed that replays this game, if there is one. */
    default OptionalLong replaySeed() {
        return OptionalLong.empty();
    }

    /** Returns whether this maker has no secret, and gives whichever feedback leaves the most codes. */
    default boolean dodges() {
        return opponent().equals(Optional.of(Maker.EVASIVE));
    }
}
