package mastermind.session.work;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import mastermind.solver.search.Budget;

/** This class delivers only the newest job's outcome. Only the presenter's thread uses it, so it needs no locks. */
public final class LatestJob {
    private final Background background;
    private final Consumer<Throwable> onFailure;
    private Background.Job running = () -> {};
    private long generation;

    public LatestJob(Background background, Consumer<Throwable> onFailure) {
        this.background = background;
        this.onFailure = onFailure;
    }

    public <T> void replace(Background.Work<T> work, Consumer<T> onResult) {
        cancel();
        running = background.start(work, unlessStale(onResult), unlessStale(onFailure));
    }

    /** Replaces the job with a search that has one result, or none if it is cancelled. */
    public <T> void search(Function<Budget, T> search, Consumer<T> onResult) {
        this.<Optional<T>>replace(
                (cancelled, partial) -> {
                    Budget budget = Budget.until(cancelled);
                    return budget.attempt(() -> search.apply(budget));
                },
                result -> result.ifPresent(onResult));
    }

    public void cancel() {
        // Cancelling is not enough: a finished job's result may already be queued for delivery.
        generation++;
        running.cancel();
    }

    private <T> Consumer<T> unlessStale(Consumer<T> callback) {
        long startedIn = generation;
        return value -> {
            if (startedIn == generation) {
                callback.accept(value);
            }
        };
    }
}
