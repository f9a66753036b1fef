package mastermind.game;

import java.util.Optional;
import java.util.OptionalInt;
import mastermind.rules.Board;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Feedback;

/** Who guesses, who scores and what the player may do. The defaults are those of a game that a person scores. */
public sealed interface Mode {
    enum Kind {
        BREAK,
        MAKE,
        ASSIST
    }

    Kind kind();

    /** The secret, where the computer holds it or the player has entered it. */
    Optional<Code> secret();

    Mode withSecret(Optional<Code> secret);

    Turn guessingTurn();

    default Turn scoringTurn() {
        return Turn.PLAYER_SCORES;
    }

    /** The feedback for a guess in this row, or empty when it must wait for a scoring turn. */
    default Optional<Feedback> answer(Board board, int row, Code guess) {
        return Optional.empty();
    }

    /** The feedback that the player must give to this guess, where it is being checked. */
    default Optional<Feedback> expectedFeedback(Code guess) {
        return Optional.empty();
    }

    /** Whether a person scores, and may therefore slip, correct rows and reveal the secret. */
    default boolean isScoredByHand() {
        return true;
    }

    /** Whether hints, and the secret, stay hidden until the player asks or the game ends. */
    default boolean hidesHints() {
        return false;
    }

    default boolean allowsAccusing() {
        return false;
    }

    default OptionalInt limit() {
        return OptionalInt.empty();
    }

    /** The terms of a game that counts in the statistics. */
    default Optional<Break> asBreak() {
        return Optional.empty();
    }

    /** The terms of a game in which the computer guesses. */
    default Optional<Make> asMake() {
        return Optional.empty();
    }

    record Assist(Optional<Code> secret) implements Mode {
        public Assist() {
            this(Optional.empty());
        }

        @Override
        public Kind kind() {
            return Kind.ASSIST;
        }

        @Override
        public Mode withSecret(Optional<Code> code) {
            return new Assist(code);
        }

        @Override
        public Turn guessingTurn() {
            return Turn.PLAYER_COPIES;
        }
    }

    /** With a secret entered, the computer scores if {@code scoresItself}, and otherwise checks the player's feedback. */
    record Make(Strength strength, Optional<Code> secret, boolean scoresItself) implements Mode {
        public Make(Strength strength) {
            this(strength, Optional.empty(), false);
        }

        @Override
        public Kind kind() {
            return Kind.MAKE;
        }

        @Override
        public Mode withSecret(Optional<Code> code) {
            return new Make(strength, code, scoresItself && code.isPresent());
        }

        @Override
        public Turn guessingTurn() {
            return Turn.COMPUTER_GUESSES;
        }

        @Override
        public Optional<Feedback> answer(Board board, int row, Code guess) {
            return scoresItself ? expectedFeedback(guess) : Optional.empty();
        }

        @Override
        public Optional<Feedback> expectedFeedback(Code guess) {
            return secret.map(code -> code.score(guess));
        }

        @Override
        public Optional<Make> asMake() {
            return Optional.of(this);
        }
    }

    /** The {@code id} tells this game from a replay of its seed, so that each is recorded once. */
    record Break(Maker maker, long seed, int rowLimit, Optional<Code> secret, long id) implements Mode {
        private static final int MOST_USUAL_ROWS = 100;

        public static Break start(Board board, Maker maker, long seed, int rowLimit, long id) {

            return new Break(
                    maker,
                    seed,
                    rowLimit,
                    maker.isDealt() ? Optional.of(Deal.secret(board, seed)) : Optional.empty(),
                    id);
        }

        /** Ten rows on the classic board, and always enough to try each colour. */
        public static int usualRowLimit(Board board) {
            return Math.min(board.pegs() + board.colours(), MOST_USUAL_ROWS);
        }

        @Override
        public Kind kind() {
            return Kind.BREAK;
        }

        @Override
        public Mode withSecret(Optional<Code> code) {
            return new Break(maker, seed, rowLimit, code, id);
        }

        @Override
        public Turn guessingTurn() {
            return maker == Maker.FRIEND && secret.isEmpty() ? Turn.FRIEND_HIDES : Turn.PLAYER_GUESSES;
        }

        @Override
        public Turn scoringTurn() {
            return Turn.COMPUTER_SCORES;
        }

        @Override
        public Optional<Feedback> answer(Board board, int row, Code guess) {
            return secret.map(code -> new Clue(guess, code.score(guess)))
                    .map(truth ->
                            maker == Maker.SHADY ? Deal.shadyFeedback(board, seed, row, truth) : truth.feedback());
        }

        @Override
        public boolean isScoredByHand() {
            return false;
        }

        @Override
        public boolean hidesHints() {
            return true;
        }

        @Override
        public boolean allowsAccusing() {
            return maker == Maker.SHADY;
        }

        @Override
        public OptionalInt limit() {
            return OptionalInt.of(rowLimit);
        }

        @Override
        public Optional<Break> asBreak() {
            return Optional.of(this);
        }
    }
}
