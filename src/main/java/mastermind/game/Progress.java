package mastermind.game;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Every game and puzzle that has been recorded, in the order in which they ended. */
public record Progress(List<Result> games, List<PuzzleResult> puzzles) {
    public static final Progress NONE = new Progress(List.of(), List.of());

    /** Whether it was won, or empty if it has not been played to its end. */
    public Optional<Boolean> outcomeOf(Daily daily) {
        return Optional.ofNullable(outcomes().get(daily.id()));
    }

    /**
     * The days in a row on which such a daily was won. A day that is still to be played does not break it. Days that lie
     * ahead, as after a flight to the west, count if they join on.
     */
    public int streakAt(Daily today) {
        Map<Long, Boolean> outcomes = outcomes();
        Predicate<Daily> won = daily -> outcomes.getOrDefault(daily.id(), false);
        Daily last = outcomes.containsKey(today.id()) ? today : today.plusDays(-1);
        return (int) (Stream.iterate(last, won, daily -> daily.plusDays(-1)).count()
                + (won.test(last)
                        ? Stream.iterate(last.plusDays(1), won, daily -> daily.plusDays(1))
                                .count()
                        : 0));
    }

    public int gamesWonInARow() {
        return lastRun(games.stream().map(Result::won).toList());
    }

    public int puzzlesSolvedInARow() {
        return lastRun(puzzles.stream().map(PuzzleResult::solved).toList());
    }

    private static int lastRun(List<Boolean> wins) {
        return wins.size() - 1 - wins.lastIndexOf(false);
    }

    private Map<Long, Boolean> outcomes() {
        Map<Long, Boolean> outcomes = new HashMap<>();
        games.forEach(game -> outcomes.put(game.id(), game.won()));
        puzzles.forEach(puzzle -> outcomes.put(puzzle.id(), puzzle.solved()));
        return outcomes;
    }
}
