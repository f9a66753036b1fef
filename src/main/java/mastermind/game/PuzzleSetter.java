package mastermind.game;

import java.util.Optional;
import mastermind.rules.Code;
import mastermind.rules.Rules;
import mastermind.rules.Score;
import mastermind.rules.Scoring;

/**
 * Gives the rows, from which the player works out the one code that fits. Until there is a secret, the puzzle is still
 * to be made, from the game's id as a seed. A lesson has no level, nor has a pasted puzzle that needs a search.
 */
public record PuzzleSetter(Optional<Level> level, Optional<Code> secret) implements CodeMaker {
    public static PuzzleSetter of(Level level) {
        return new PuzzleSetter(Optional.of(level), Optional.empty());
    }

    /** Marks leave nothing to suppose. */
    public static Level hardest(Rules rules) {
        return rules.hasMarks() ? Level.MEDIUM : Level.HARD;
    }

    /** Whether puzzles of every level up to the {@link #hardest} are quickly made there. */
    public static boolean suits(Rules rules) {
        return !rules.feedback().isOneCount()
                && rules.scoring() == Scoring.STANDARD
                && rules.pegs() >= 3
                && rules.pegs() <= 5
                && rules.colours() >= 4
                && rules.colours() <= 10;
    }

    @Override
    public CodeMaker withSecret(Optional<Code> code) {
        return new PuzzleSetter(level, code);
    }

    @Override
    public Turn turn(boolean guessWaits) {
        return secret.isPresent() ? Turn.PLAYER_ANSWERS : Turn.COMPUTER_COMPOSES;
    }

    @Override
    public Optional<Score> answer(Rules rules, int rows, Code guess) {
        return Optional.empty();
    }

    @Override
    public Optional<Opponent> opponent() {
        return level.map(Opponent.class::cast);
    }
}
