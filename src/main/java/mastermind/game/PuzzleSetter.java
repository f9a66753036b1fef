package mastermind.game;

import java.util.Optional;
import mastermind.rules.Code;
import mastermind.rules.Rules;
import mastermind.rules.Score;
import mastermind.rules.Scoring;

/**
 * This code-maker sets a puzzle: it gives rows from which the player works out the one code that fits. While it has no
 * secret, the puzzle is still to be made, with the game's id as the seed.
 *
 * @param level the level, which is empty for a lesson and for a pasted puzzle that needs a search
 * @param grading the grading, which is empty for a lesson and for a pasted puzzle
 */
public record PuzzleSetter(Series series, Optional<Level> level, Optional<Grading> grading, Optional<Code> secret)
        implements CodeMaker {
    /** The series says what kind of puzzle this is, and so what kind the next one will be. */
    public enum Series {
        /** The puzzle is chosen to suit the player's rating. */
        LADDER,
        /** The puzzle practises the one technique of its grading. It is never rated. */
        PRACTICE,
        /** One row is wrong by a key peg, and the player must name that row as well as the code. */
        WRONG_ROW,
        LEVEL
    }

    public PuzzleSetter(Optional<Level> level, Optional<Code> secret) {
        this(Series.LEVEL, level, Optional.empty(), secret);
    }

    public static PuzzleSetter of(Level level) {
        return new PuzzleSetter(Optional.of(level), Optional.empty());
    }

    /**
     * Returns the hardest level that a puzzle can have under these rules. A puzzle with marks never needs a
     * supposition.
     */
    public static Level hardest(Rules rules) {
        return rules.hasMarks() ? Level.MEDIUM : Level.HARD;
    }

    /** Returns whether puzzles of every level up to the {@link #hardest} can be made quickly under these rules. */
    public static boolean suits(Rules rules) {
        return !rules.feedback().isOneCount()
                && rules.scoring() == Scoring.STANDARD
                && rules.pegs() >= 3
                && rules.pegs() <= 5
                && rules.colours() >= 4
                && rules.colours() <= 10;
    }

    /**
     * Returns whether the board suits this series, and this setter has the level or the grading that making a puzzle
     * needs.
     */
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

    /** Returns the lesson whose technique a practice puzzle is for. */
    public Optional<Lesson> practised() {
        return grading.flatMap(made -> made.techniques().stream().findAny());
    }

    @Override
    public Optional<Grading> stake() {
        return grading.filter(any -> series != Series.PRACTICE);
    }

    @Override
    public int lies() {
        return series == Series.WRONG_ROW ? 1 : 0;
    }
}
