package mastermind.testing;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import mastermind.session.work.Background;

/** Runs jobs when a test says so. Like the real thing, it delivers the result of a job that was cancelled too late. */
public final class ManualBackground implements Background {
    private final List<Runnable> waiting = new ArrayList<>();
    private final Set<Runnable> cancelled = new HashSet<>();

    @Override
    public <T> Job start(Work<T> work, Consumer<T> onResult, Consumer<Throwable> onFailure) {
        Runnable job = () -> {
            try {
                onResult.accept(work.run(() -> false, onResult));
            } catch (IllegalStateException failure) {
                onFailure.accept(failure);
            }
        };
        waiting.add(job);
        return () -> cancelled.add(job);
    }

    /** Runs every job that is still wanted, and those that they start. */
    public void finishAll() {
        while (!waiting.isEmpty()) {
            Runnable job = waiting.remove(0);
            if (!cancelled.contains(job)) {
                job.run();
            }
        }
    }

    public void finishLatest() {
        waiting.remove(waiting.size() - 1).run();
    }

    /** Runs every job, cancelled or not, the oldest last. */
    public void finishAllLate() {
        while (!waiting.isEmpty()) {
            waiting.remove(waiting.size() - 1).run();
        }
    }
}
