package mastermind.bench;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import mastermind.game.Level;
import mastermind.game.PuzzleRating;
import mastermind.puzzle.Puzzle;
import mastermind.puzzle.PuzzleMaker;
import mastermind.rules.Rules;
import mastermind.solver.search.Budget;
import mastermind.wording.Names;

/** How long a puzzle takes to make, and where the ladder settles for simulated players. */
final class PuzzleBench {
    private static final int PUZZLES = 40;
    private static final int PLAYERS = 12;
    private static final int CLIMB = 30;

    private PuzzleBench() {}

    public static void main(String[] arguments) {
        for (Rules rules : List.of(Rules.CLASSIC, new Rules(5, 8), new Rules(4, 10, false), new Rules(3, 10, false))) {
            System.out.printf("| %s |", Names.board(rules));
            for (Level level : Level.values()) {
                Timings timings = new Timings();
                LongStream.range(0, PUZZLES)
                        .forEach(seed -> timings.time(() -> PuzzleMaker.make(rules, level, seed, Budget.unlimited())
                                .orElseThrow()));
                System.out.printf(
                        " %s / %s |", Timings.rounded(timings.percentile(50)), Timings.rounded(timings.worst()));
            }
            System.out.println();
        }
        System.out.println(
                "\n| Strength | Asks when in doubt | Rating after 10, 20, 30 | Chance at puzzles 1 to 5 | 16 to 20 | 21 to 30 | Worst loss |");
        for (int strength : List.of(900, 1300, 1800)) {
            climb(strength, PuzzleRating.Outcome.LOST);
            climb(strength, PuzzleRating.Outcome.UNRATED);
        }
    }

    /**
     * A player wins by the Elo chance of their strength against the puzzle that was really made. Otherwise they answer
     * wrongly, or ask for a hint.
     */
    private static void climb(int strength, PuzzleRating.Outcome inDoubt) {
        double[] chances = new double[CLIMB];
        double[] shown = new double[CLIMB];
        int worst = 0;
        Random random = new Random(strength);
        for (int player = 0; player < PLAYERS; player++) {
            PuzzleRating rating = PuzzleRating.FIRST;
            for (int at = 0; at < CLIMB; at++) {
                int difficulty = PuzzleMaker.near(rating.aim(), rating.board(), random.nextLong(), Budget.unlimited())
                        .flatMap(Puzzle::grading)
                        .orElseThrow()
                        .difficulty();
                double chance = PuzzleRating.chance(strength, difficulty);
                PuzzleRating next =
                        rating.after(difficulty, random.nextDouble() < chance ? PuzzleRating.Outcome.WON : inDoubt);
                chances[at] += chance / PLAYERS;
                shown[at] += next.value() / (double) PLAYERS;
                worst = Math.max(worst, rating.value() - next.value());
                rating = next;
            }
        }
        System.out.printf(
                "| %d | %s | %.0f, %.0f, %.0f | %.2f | %.2f | %.2f | %d |%n",
                strength,
                inDoubt == PuzzleRating.Outcome.UNRATED ? "Yes" : "No",
                shown[9],
                shown[19],
                shown[CLIMB - 1],
                mean(chances, 0, 5),
                mean(chances, 15, 20),
                mean(chances, 20, CLIMB),
                worst);
    }

    private static double mean(double[] values, int from, int to) {
        return Arrays.stream(values, from, to).average().orElseThrow();
    }
}
