package mastermind.game;

import mastermind.rules.Rules;

/**
 * This record holds a player's Elo rating. As in chess, the first results weigh most: the factor K falls from 400 to
 * 40.
 *
 * @param value the rating that is shown. It passes over puzzles that are unrated, and no puzzle takes more than {@link
 *     #MOST_LOST} from it
 * @param strength the difficulty that the player solves unaided half of the time, by which the ladder chooses puzzles.
 *     It is never above the value
 * @param puzzles the number of puzzles that have been rated
 */
public record PuzzleRating(int value, int strength, int puzzles) {
    public enum Outcome {
        WON,
        LOST,
        /** The player asked for a hint, or left, before giving any answer. */
        UNRATED
    }

    public static final PuzzleRating FIRST = new PuzzleRating(1100, 1100, 0);

    private static final int MOST_LOST = 50;

    /** One early miss or hint must not make the next puzzles trivial. */
    private static final int MOST_STRENGTH_LOST = 120;

    private static final int LOWEST = 400;
    private static final double SCALE = 400;
    private static final double FIRST_K = 400;
    private static final double LAST_K = 40;

    /**
     * K is this number divided by the count of puzzles, and is then kept between {@link #LAST_K} and {@link #FIRST_K}.
     */
    private static final double K_BY_PUZZLES = 1800;

    /** A puzzle that is this far below the player's rating is solved three times in four. */
    private static final int MARGIN = 191;

    /** Hardly any puzzle is easier than this, so a lower aim would only make the search for one longer. */
    private static final int LEAST_AIM = 520;

    private static final int LEAST_AIM_FOR_CLASSIC = 800;
    private static final int LEAST_AIM_FOR_SUPER = 1550;

    /** Returns the chance that a player of this strength solves a puzzle of this difficulty. */
    public static double chance(int strength, int difficulty) {
        return 1 / (1 + Math.pow(10, (difficulty - strength) / SCALE));
    }

    public PuzzleRating after(int difficulty, Outcome outcome) {
        boolean won = outcome == Outcome.WON;
        int shown = outcome == Outcome.UNRATED ? value : Math.max(value - MOST_LOST, moved(value, difficulty, won));
        return new PuzzleRating(
                shown, Math.max(strength - MOST_STRENGTH_LOST, moved(strength, difficulty, won)), puzzles + 1);
    }

    private int moved(int rating, int difficulty, boolean won) {
        double k = Math.max(LAST_K, Math.min(FIRST_K, K_BY_PUZZLES / (puzzles + 1)));
        return Math.max(LOWEST, rating + (int) Math.round(k * ((won ? 1 : 0) - chance(rating, difficulty))));
    }

    /** Returns the difficulty that the next puzzle should have. */
    public int aim() {
        return Math.max(LEAST_AIM, Math.min(Grading.MOST_DIFFICULTY, strength - MARGIN));
    }

    public Rules board() {
        return aim() < LEAST_AIM_FOR_CLASSIC
                ? new Rules(3, 5)
                : aim() < LEAST_AIM_FOR_SUPER ? Rules.CLASSIC : new Rules(5, 8);
    }
}
