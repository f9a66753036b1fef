package mastermind.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * This record holds every game and puzzle that has been recorded. The games are in the order in which they ended or
 * were left, and so are the puzzles.
 */
public record Progress(List<Result> all) {
    public static final Progress NONE = new Progress(List.of());

    public List<Result> games() {
        return all.stream().filter(result -> !result.isPuzzle()).toList();
    }

    public List<Result> puzzles() {
        return all.stream().filter(Result::isPuzzle).toList();
    }

    /** Returns the puzzles that count for the rating. */
    public List<Result> rated() {
        return all.stream().filter(result -> result.grading().isPresent()).toList();
    }

    /** Returns the player's rating before the first of the {@link #rated} puzzles, and after each of them. */
    public List<PuzzleRating> ratings() {
        List<PuzzleRating> ratings = new ArrayList<>(List.of(PuzzleRating.FIRST));
        rated().forEach(result -> ratings.add(ratings.get(ratings.size() - 1)
                .after(result.grading().orElseThrow().difficulty(), result.forTheRating())));
        return ratings;
    }

    public PuzzleRating rating() {
        return ratings().get(rated().size());
    }

    public Optional<Result> resultOf(Origin origin) {
        return all.stream()
                .filter(result -> origin.recordId().equals(OptionalLong.of(result.id())))
                .findAny();
    }

    public boolean hasFinished(Origin origin) {
        return resultOf(origin).filter(Result::finished).isPresent();
    }

    /** Returns whether the game is over, and the statistics have already counted it with a different ending. */
    public boolean isReplay(SavedGame saved) {
        return saved.game().isOver()
                && resultOf(saved.game().origin())
                        .filter(first -> first.finished()
                                && !Result.of(saved).orElseThrow().endsAs(first))
                        .isPresent();
    }

    /**
     * Returns whether the record of this game shows that the player had help with it, or has seen rows that the game no
     * longer holds.
     */
    public boolean showsAid(Game game) {
        return resultOf(game.origin())
                .filter(left -> left.aided()
                        || (!left.isPuzzle() && left.guesses() > game.rows().size()))
                .isPresent();
    }

    /**
     * Returns whether the same puzzle has a record under another id. Ordinary games are not checked in this way,
     * because a board has so few codes that two games may share one by chance.
     */
    public boolean hasPuzzleElsewhere(Game game, String challenge) {
        return game.isPuzzle()
                && !challenge.isEmpty()
                && all.stream()
                        .anyMatch(result -> result.challenge().equals(challenge)
                                && !game.origin().recordId().equals(OptionalLong.of(result.id())));
    }

    /**
     * Returns the number of consecutive days on which this kind of daily was won on time. Today does not break the
     * streak while it is unfinished. Later days, which exist after a flight to the west, count if they continue the
     * streak.
     */
    public int streakAt(Daily today) {
        Set<Long> wins = winsOnTime();
        Daily last = hasFinished(today) ? today : today.plusDays(-1);
        return run(last, -1, wins) + (wins.contains(last.id()) ? run(last.plusDays(1), 1, wins) : 0);
    }

    public int bestStreak(Daily.Kind kind) {
        Set<Long> wins = winsOnTime();
        return wins.stream()
                .flatMap(id -> Daily.withId(id).stream())
                .filter(daily -> daily.kind() == kind
                        && !wins.contains(daily.plusDays(-1).id()))
                .mapToInt(first -> run(first, 1, wins))
                .max()
                .orElse(0);
    }

    private Set<Long> winsOnTime() {
        return all.stream()
                .filter(result -> result.won() && !result.late())
                .map(Result::id)
                .collect(Collectors.toSet());
    }

    private static int run(Daily from, int step, Set<Long> wins) {
        return (int) Stream.iterate(from, daily -> wins.contains(daily.id()), daily -> daily.plusDays(step))
                .count();
    }

    /** Returns how many of the latest results are wins. An unfinished game ends the run, as a lost one does. */
    public static int winsInARow(List<Result> results) {
        return results.size() - 1 - results.stream().map(Result::won).toList().lastIndexOf(false);
    }

    public static <T> List<T> latest(List<T> values, int most) {
        return values.subList(Math.max(0, values.size() - most), values.size());
    }
}
