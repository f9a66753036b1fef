package mastermind.session;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import mastermind.game.Ending;
import mastermind.game.Game;
import mastermind.game.Strength;
import mastermind.rules.Clues;
import mastermind.rules.Code;
import mastermind.session.analysis.AnalysisCache;
import mastermind.session.analysis.Findings;
import mastermind.session.work.Background;
import mastermind.session.work.LatestJob;
import mastermind.solver.Solver;
import mastermind.solver.count.Sample;
import mastermind.solver.search.Budget;
import mastermind.solver.search.Search;
import mastermind.strategy.EvasiveMaker;
import mastermind.strategy.Suggestion;
import mastermind.watch.Variable;
import mastermind.watch.Watched;

/** Takes the turns that need a search: guessing, evasive scoring, and judging a call of "Cheat!". */
public final class ComputerPlayer {
    private static final int STEADY_CHOICES = 50;

    private final Variable<Findings.Progress> progress = new Variable<>(Findings.Progress.DONE);

    private final Session session;
    private final AnalysisCache cache;
    private final LatestJob job;
    private Optional<Game> current = Optional.empty();

    public ComputerPlayer(Session session, AnalysisCache cache, Background background, Consumer<Throwable> onFailure) {
        this.session = session;
        this.cache = cache;
        job = new LatestJob(background, failure -> {
            progress.set(Findings.Progress.STOPPED);
            onFailure.accept(failure);
        });
        session.state.watch(state -> {
            if (!current.equals(Optional.of(state.game()))) {
                restart();
            }
        });
    }

    public Watched<Findings.Progress> progress() {
        return progress;
    }

    public void stop() {
        if (progress.get() == Findings.Progress.WORKING) {
            job.cancel();
            progress.set(Findings.Progress.STOPPED);
        }
    }

    public void restart() {
        Game game = session.game();
        current = Optional.of(game);
        job.cancel();
        Optional<Function<Budget, Game>> move = moveIn(game);
        progress.set(move.isPresent() ? Findings.Progress.WORKING : Findings.Progress.DONE);
        move.ifPresent(search -> job.search(search, next -> {
            progress.set(Findings.Progress.DONE);
            session.answer(next);
        }));
    }

    private Optional<Function<Budget, Game>> moveIn(Game game) {
        return switch (game.turn()) {
            // With no code left to guess, the game waits for a correction.
            case COMPUTER_GUESSES ->
                game.mode()
                        .opponent()
                        .filter(Strength.class::isInstance)
                        .map(Strength.class::cast)
                        .map(strength -> budget -> guess(game.clues(), strength, budget)
                                .filter(guess -> !game.isFull())
                                .map(game::guess)
                                .orElse(game));
            case COMPUTER_SCORES ->
                Optional.of(budget -> game.score(EvasiveMaker.score(
                        game.clues(),
                        game.unscored().orElseThrow(),
                        game.mode().replaySeed().orElseThrow(),
                        budget)));
            case COMPUTER_JUDGES ->
                Optional.of(budget -> game.declare(
                        Search.anyCode(game.clues(), budget).isEmpty() ? Ending.CAUGHT_CHEAT : Ending.ACCUSED_WRONGLY));
            case PLAYER_COPIES, PLAYER_GUESSES, PLAYER_SCORES, FRIEND_HIDES, LAST_CALL, OVER -> Optional.empty();
        };
    }

    private Optional<Code> guess(Clues clues, Strength strength, Budget budget) {
        return switch (strength) {
            case GENTLE -> Solver.smallestCode(clues, budget);
            case STEADY -> {
                List<Code> codes = Sample.of(clues, STEADY_CHOICES, STEADY_CHOICES, clues.size(), budget)
                        .codes();
                yield codes.stream().skip(codes.size() / 2).findFirst();
            }
            case STRONG -> cache.bestGuess(clues, budget).map(Suggestion::guess);
        };
    }
}
