package mastermind.session;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import mastermind.analysis.AnalysisCache;
import mastermind.analysis.ComputerMoves;
import mastermind.game.Game;
import mastermind.game.Turn;
import mastermind.session.analysis.Findings;
import mastermind.session.work.Background;
import mastermind.session.work.LatestJob;
import mastermind.solver.search.Budget;
import mastermind.watch.Variable;
import mastermind.watch.Watched;

/** This class makes the computer's move in the background, whenever it is the computer's turn. */
public final class ComputerPlayer {

    private final Variable<Findings.Status> status = new Variable<>(Findings.Status.DONE);

    private final Session session;
    private final AnalysisCache cache;
    private final Background background;
    private final LatestJob job;
    private Optional<Game> current = Optional.empty();

    public ComputerPlayer(Session session, AnalysisCache cache, Background background, Consumer<Throwable> onFailure) {
        this.session = session;
        this.cache = cache;
        this.background = background;
        job = new LatestJob(background, failure -> {
            status.set(Findings.Status.STOPPED);
            onFailure.accept(failure);
        });
        session.state.watch(state -> {
            if (!current.equals(Optional.of(state.game()))) {
                restart();
            }
        });
    }

    public Watched<Findings.Status> status() {
        return status;
    }

    public void stop() {
        if (status.get() == Findings.Status.WORKING) {
            job.cancel();
            status.set(Findings.Status.STOPPED);
        }
    }

    public void restart() {
        Game game = session.game();
        current = Optional.of(game);
        job.cancel();
        Optional<Function<Budget, Game>> move =
                new ComputerMoves(cache).moveIn(game, session.state.get().lies());
        status.set(move.isPresent() ? Findings.Status.WORKING : Findings.Status.DONE);
        move.ifPresent(search -> job.search(search, next -> {
            status.set(Findings.Status.DONE);
            // In a match the computer's guesses are scored at once, and would all pass too quickly to follow.
            if (game.origin().match().isPresent() && game.turn() == Turn.COMPUTER_GUESSES) {
                background.afterAPause(() -> Optional.of(next)
                        .filter(any -> session.game().equals(game))
                        .ifPresent(session::answer));
            } else {
                session.answer(next);
            }
        }));
    }
}
