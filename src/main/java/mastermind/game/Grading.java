package mastermind.game;

import java.util.Set;

/**
 * What a puzzle's shortest proof asks. For a puzzle that is still to be made, it is what to aim at.
 *
 * @param difficulty on the scale of the {@link PuzzleRating}
 * @param techniques each by its lesson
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
