package mastermind.game;

import java.util.Set;

/**
 * A grading says how hard a puzzle's shortest proof is, and which techniques it uses. For a puzzle that is still to be
 * made, it says what to aim at.
 *
 * @param difficulty the difficulty, on the scale of the {@link PuzzleRating}
 * @param techniques the techniques, each named by the lesson that teaches it
 */
public record Grading(int difficulty, Set<Lesson> techniques) {
    public static final int MOST_DIFFICULTY = 9999;

    public Grading {
        techniques = Set.copyOf(techniques);
        if (difficulty < 0 || difficulty > MOST_DIFFICULTY) {
            throw new IllegalArgumentException("no such difficulty: " + difficulty);
        }
    }
}
