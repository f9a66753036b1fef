package mastermind.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Every game and puzzle that has been recorded, each kind in the order in which they ended or were left. */
public record Progress(List<Result> all) {
    public static final Progress NONE = new Progress(List.of());

    public List<Result> games() {
        return all.stream().filter(result -> !result.isPuzzle()).toList();
    }

    public List<Result> puzzles() {
        return all.stream().filter(Result::isPuzzle).toList();
    }

    /** The puzzles that count for the rating. */
    public List<Result> rated() {
        return all.stream().filter(result -> result.grading().isPresent()).toList();
    }

    /** Before the first of the {@link #rated} puzzles, and after each. Only a clean solution wins. */
    public List<PuzzleRating> ratings() {
        List<PuzzleRating> ratings = new ArrayList<>(List.of(PuzzleRating.FIRST));
        rated().forEach(result -> ratings.add(ratings.get(ratings.size() - 1)
                .after(result.grading().orElseThrow().difficulty(), result.isClean())));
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

    /** Whether the game is over, and has been counted with another ending. */
    public boolean isReplay(SavedGame saved) {
        return saved.game().isOver()
                && resultOf(saved.game().origin())
                        .filter(first -> first.finished()
                                && !Result.of(saved).orElseThrow().endsAs(first))
                        .isPresent();
    }

    /** Whether the player has had help with this game before, or has seen rows of it that it no longer holds. */
    public boolean showsAid(Game game) {
        return resultOf(game.origin())
                .filter(left -> left.aided()
                        || (!left.isPuzzle() && left.guesses() > game.rows().size()))
                .isPresent();
    }

    /** Returns whether the same puzzle has a record under another id. Codes are too few to be told apart this way, and puzzles are not. */
    public boolean hasPuzzleElsewhere(Game game, String challenge) {
        return game.isPuzzle()
                && !challenge.isEmpty()
                && all.stream()
                        .anyMatch(result -> result.challenge().equals(challenge)
                                && !game.origin().recordId().equals(OptionalLong.of(result.id())));
    }

    /**
     * The days in a row on which such a daily was won, and not late. A day that is still to be finished does not break it. Days that
     * lie ahead, as after a flight to the west, count if they join on.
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

    /** One that was left unfinished ends the run too. */
    public static int winsInARow(List<Result> results) {
        return results.size() - 1 - results.stream().map(Result::won).toList().lastIndexOf(false);
    }

    public static <T> List<T> latest(List<T> values, int most) {
        return values.subList(Math.max(0, values.size() - most), values.size());
    }
}
