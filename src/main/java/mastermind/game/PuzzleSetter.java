package mastermind.game;

import java.util.Optional;
import mastermind.rules.Code;
import mastermind.rules.Rules;
import mastermind.rules.Score;
import mastermind.rules.Scoring;

/**
 * Gives the rows, from which the player works out the one code that fits. Until there is a secret, the puzzle is still to be made,
 * from the game's id as a seed. A lesson has no level, nor has a pasted puzzle that needs a search.
 *
 * @param grading empty for a puzzle that does not count for the rating
 */
public record PuzzleSetter(Series series, Optional<Level> level, Optional<Grading> grading, Optional<Code> secret)
        implements CodeMaker {
    /** What kind of puzzle it is, and so what the next will be. */
    public enum Series {
        /** Chosen by the player's rating. */
        LADDER,
        /** For the one technique of its grading. The ladder goes on after it. */
        PRACTICE,
        /** One row is off by a key peg, and the answer names that row too. */
        WRONG_ROW,
        LEVEL
    }

    public PuzzleSetter(Optional<Level> level, Optional<Code> secret) {
        this(Series.LEVEL, level, Optional.empty(), secret);
    }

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

    /** Whether it says enough for a puzzle to be made on that board. */
    public boolean canBeMadeOn(Rules rules) {
        return suits(rules)
                && switch (series) {
                    case LADDER, PRACTICE -> grading.isPresent() && !rules.hasMarks();
                    case WRONG_ROW -> !rules.hasMarks();
                    case LEVEL ->
                        level.filter(wanted -> wanted.compareTo(hardest(rules)) <= 0)
                                .isPresent();
                };
    }

    @Override
    public CodeMaker withSecret(Optional<Code> code) {
        return new PuzzleSetter(series, level, grading, code);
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

    @Override
    public int lies() {
        return series == Series.WRONG_ROW ? 1 : 0;
    }
}
