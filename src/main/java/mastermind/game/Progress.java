package mastermind.game;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;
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

    public Optional<Result> resultOf(Origin origin) {
        return all.stream()
                .filter(result -> origin.recordId().equals(OptionalLong.of(result.id())))
                .findAny();
    }

    public boolean hasFinished(Origin origin) {
        return resultOf(origin).filter(Result::finished).isPresent();
    }

    /** Whether the player has had help with this game before, or has seen rows of it that it no longer holds. */
    public boolean showsAid(Game game) {
        return resultOf(game.origin())
                .filter(left -> left.aided() || left.guesses() > game.rows().size())
                .isPresent();
    }

    /**
     * The days in a row on which such a daily was won. A day that is still to be finished does not break it. Days that
     * lie ahead, as after a flight to the west, count if they join on.
     */
    public int streakAt(Daily today) {
        Set<Long> wins = all.stream().filter(Result::won).map(Result::id).collect(Collectors.toSet());
        Predicate<Daily> won = daily -> wins.contains(daily.id());
        Daily last = hasFinished(today) ? today : today.plusDays(-1);
        return (int) (Stream.iterate(last, won, daily -> daily.plusDays(-1)).count()
                + (won.test(last)
                        ? Stream.iterate(last.plusDays(1), won, daily -> daily.plusDays(1))
                                .count()
                        : 0));
    }

    /** One that was left unfinished ends the run too. */
    public static int winsInARow(List<Result> results) {
        return results.size() - 1 - results.stream().map(Result::won).toList().lastIndexOf(false);
    }
}
