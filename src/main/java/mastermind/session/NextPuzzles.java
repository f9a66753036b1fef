package mastermind.session;

import java.util.List;
import mastermind.game.Game;
import mastermind.game.Progress;
import mastermind.puzzle.PuzzleGames;
import mastermind.session.work.LatestJob;
import mastermind.watch.Watched;

/** This class makes the puzzles that may come next while the player solves one, so that the next is ready at once. */
public final class NextPuzzles {
    private NextPuzzles() {}

    public static void prepare(Session session, Watched<Progress> progress, NewGames newGames, LatestJob job) {
        progress.watch(newGames::goBy);
        session.state
                .map(SessionState::game)
                .combine(
                        progress,
                        (game, now) -> game.isPuzzle() && game.maker().secret().isPresent()
                                ? newGames.puzzlesAfter(game)
                                : List.<Game>of())
                .watch(blanks -> makeEach(blanks, newGames, job));
    }

    private static void makeEach(List<Game> blanks, NewGames newGames, LatestJob job) {
        blanks.stream()
                .filter(blank -> !newGames.hasMade(blank))
                .findFirst()
                .ifPresent(blank -> job.search(budget -> PuzzleGames.made(blank, budget), made -> {
                    newGames.keepMade(blank, made);
                    makeEach(blanks, newGames, job);
                }));
    }
}
