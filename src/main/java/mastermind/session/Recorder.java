package mastermind.session;

import java.util.Optional;
import mastermind.game.Progress;
import mastermind.game.Result;
import mastermind.game.SavedGame;
import mastermind.notation.save.Challenge;
import mastermind.rules.Position;
import mastermind.session.analysis.AnalysisCache;
import mastermind.session.work.LatestJob;
import mastermind.session.work.Services;
import mastermind.store.Store;
import mastermind.watch.Variable;
import mastermind.watch.Watched;

/** Records each game and puzzle when it ends or is left, and keeps the records at hand. */
public final class Recorder {
    private final Variable<Progress> recorded = new Variable<>(Progress.NONE);

    public final Watched<Progress> progress = recorded;

    private final Store store;
    private final Services services;
    private SessionState previous;

    public Recorder(Session session, Store store, Services services, AnalysisCache cache, LatestJob grading) {
        this.store = store;
        this.services = services;
        previous = session.state.get();
        session.state.watch(this::changed);
        session.watchLeft(
                saved -> resultOf(saved).filter(result -> !result.finished()).ifPresent(this::record));
        // One game at a time. A record holds its rows until it is graded, so an exit only postpones this.
        progress.map(now -> now.all().stream()
                        .filter(result -> !result.ungraded().isEmpty())
                        .findFirst())
                .watch(next -> next.ifPresent(result -> grading.search(
                        budget -> cache.guessesLost(new Position(result.rules(), result.ungraded()), budget),
                        lost -> record(result.withLost(lost)))));
        reload();
    }

    /** Another window may have added to them. */
    public void reload() {
        afterWriting(() -> {});
    }

    private void changed(SessionState now) {
        boolean ended = now.game().isOver()
                && previous.serial() == now.serial()
                && !previous.game().isOver();
        // Help or a wrong answer decides a puzzle for the rating at once, so that closing the window cannot undo it.
        boolean decided = now.game().maker().grading().isPresent()
                && previous.serial() == now.serial()
                && (now.saved().aided() != previous.saved().aided()
                        || now.saved().wrongAnswers() != previous.saved().wrongAnswers());
        previous = now;
        if (ended || decided) {
            resultOf(now.saved()).ifPresent(this::record);
        }
    }

    private static Optional<Result> resultOf(SavedGame saved) {
        return Result.of(saved)
                .map(result -> result.withChallenge(Challenge.of(saved.game()).orElse("")));
    }

    private void record(Result result) {
        afterWriting(() -> store.record(result));
    }

    private void afterWriting(Runnable write) {
        services.disk().execute(() -> {
            write.run();
            Progress all = store.progress();
            services.foreground().execute(() -> recorded.set(all));
        });
    }
}
