package mastermind.session;

import java.util.OptionalDouble;
import java.util.function.Supplier;
import mastermind.game.Game;
import mastermind.game.Progress;
import mastermind.game.PuzzleResult;
import mastermind.game.Result;
import mastermind.rules.Position;
import mastermind.session.analysis.AnalysisCache;
import mastermind.session.work.LatestJob;
import mastermind.session.work.Services;
import mastermind.store.Store;
import mastermind.watch.Variable;
import mastermind.watch.Watched;

/** Records each game and puzzle when it ends or is abandoned, and keeps the records at hand. */
public final class Recorder {
    /** On a larger board the loss would take minutes, and be only a rough estimate. */
    private static final long MOST_CODES_FOR_A_LOSS = 50_000;

    private final Variable<Progress> recorded = new Variable<>(Progress.NONE);

    public final Watched<Progress> progress = recorded;

    private final Store store;
    private final Services services;
    private final AnalysisCache cache;
    private final Supplier<LatestJob> jobs;
    private SessionState previous;

    public Recorder(Session session, Store store, Services services, AnalysisCache cache, Supplier<LatestJob> jobs) {
        this.store = store;
        this.services = services;
        this.cache = cache;
        this.jobs = jobs;
        previous = session.state.get();
        session.state.watch(this::changed);
        session.watchAbandoned(saved -> Result.of(saved.game(), saved.aided())
                .filter(result -> !saved.game().isOver())
                .ifPresent(this::record));
        reload();
    }

    /** Another window may have added to them. */
    public void reload() {
        afterWriting(() -> {});
    }

    private void changed(SessionState now) {
        Game game = now.game();
        boolean ended = game.isOver()
                && previous.serial() == now.serial()
                && !previous.game().isOver();
        previous = now;
        if (ended) {
            PuzzleResult.of(game, now.saved().aided()).ifPresent(result -> afterWriting(() -> store.record(result)));
            Result.of(game, now.saved().aided()).ifPresent(result -> {
                record(result);
                recordLoss(result, game.position());
            });
        }
    }

    /** In a job of its own, which the next game does not cancel. */
    private void recordLoss(Result result, Position position) {
        if (position.size() > 0 && position.rules().hasAtMost(MOST_CODES_FOR_A_LOSS)) {
            jobs.get()
                    .search(
                            budget -> cache.guessesLost(position, budget),
                            lost -> record(result.withLost(OptionalDouble.of(lost))));
        }
    }

    private void record(Result result) {
        afterWriting(() -> store.record(result));
    }

    private void afterWriting(Runnable write) {
        services.disk().execute(() -> {
            write.run();
            Progress all = new Progress(store.results(), store.puzzles());
            services.foreground().execute(() -> recorded.set(all));
        });
    }
}
