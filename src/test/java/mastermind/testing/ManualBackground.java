package mastermind.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import mastermind.session.work.Background;

/** Runs jobs when a test says so. As with the real thing, a cancelled job is told so, and may deliver all the same. */
public final class ManualBackground implements Background {
    private record Waiting(Consumer<BooleanSupplier> run, AtomicBoolean cancelled) {}

    private final List<Waiting> waiting = new ArrayList<>();
    private Runnable afterEachResult = () -> {};

    /** Lets a test look, or act, between two results of one job. */
    public void afterEachResult(Runnable action) {
        afterEachResult = action;
    }

    @Override
    public <T> Job start(Work<T> work, Consumer<T> onResult, Consumer<Throwable> onFailure) {
        Waiting job = new Waiting(
                cancelled -> {
                    try {
                        Consumer<T> deliver = onResult.andThen(result -> afterEachResult.run());
                        deliver.accept(work.run(cancelled, deliver));
                    } catch (IllegalStateException failure) {
                        onFailure.accept(failure);
                    }
                },
                new AtomicBoolean());
        waiting.add(job);
        return () -> job.cancelled().set(true);
    }

    @Override
    public void afterAPause(Runnable step) {
        step.run();
    }

    /** Runs every job, and those that they start, the oldest first. */
    public void finishAll() {
        while (!isIdle()) {
            finish(0);
        }
    }

    public boolean isIdle() {
        return waiting.isEmpty();
    }

    /** Runs the jobs that are waiting now, and none that they start. */
    public void finishWaiting() {
        for (int left = waiting.size(); left > 0; left--) {
            finish(0);
        }
    }

    public void finishLatest() {
        finish(waiting.size() - 1);
    }

    /** Runs every job, the oldest last, as if each had finished just before any cancel reached it. */
    public void finishAllLate() {
        while (!waiting.isEmpty()) {
            waiting.remove(waiting.size() - 1).run().accept(() -> false);
        }
    }

    private void finish(int at) {
        Waiting job = waiting.remove(at);
        job.run().accept(job.cancelled()::get);
    }
}
