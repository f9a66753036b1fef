package mastermind.launch;

import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import javafx.concurrent.Task;
import mastermind.session.work.Background;

/** Runs each piece of work as a JavaFX {@link Task}, on a thread of its own. */
final class TaskBackground implements Background {
    /** Work pauses after its first result, such as a verdict, so that on two cores the window can draw that at once. */
    private static final long NANOS_FOR_THE_FIRST_RESULT = 50_000_000;

    private final Executor threads = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "search");
        thread.setDaemon(true);
        return thread;
    });

    private final Executor starter;

    /** The starter may hold a search back, and must start it on the JavaFX thread. */
    TaskBackground(Executor starter) {
        this.starter = starter;
    }

    @Override
    public <T> Job start(Work<T> work, Consumer<T> onResult, Consumer<Throwable> onFailure) {
        AtomicBoolean cancelled = new AtomicBoolean();
        starter.execute(() -> {
            Task<T> task = new Task<>() {
                @Override
                protected T call() {
                    AtomicBoolean first = new AtomicBoolean(true);
                    return work.run(cancelled::get, partial -> {
                        updateValue(partial);
                        if (first.getAndSet(false)) {
                            LockSupport.parkNanos(NANOS_FOR_THE_FIRST_RESULT);
                        }
                    });
                }
            };
            // The final result is set as the value too, and partial ones that come faster than frames are merged.
            task.valueProperty().addListener((property, old, value) -> onResult.accept(value));
            task.setOnFailed(event -> onFailure.accept(task.getException()));
            threads.execute(task);
        });
        return () -> cancelled.set(true);
    }
}
