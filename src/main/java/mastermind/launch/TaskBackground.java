package mastermind.launch;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.concurrent.Task;
import javafx.util.Duration;
import mastermind.session.work.Background;

/** This class runs each piece of work as a JavaFX {@link Task}, on a thread of its own. */
final class TaskBackground implements Background {
    /**
     * Work pauses after its first result, such as a verdict. On two cores the window then draws that a third sooner.
     */
    private static final long NANOS_FOR_THE_FIRST_RESULT = 50_000_000;

    private static final Duration TIME_TO_READ_A_ROW = Duration.millis(1100);

    private final Executor threads = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "search");
        thread.setDaemon(true);

        return thread;
    });

    private final Executor starter;

    /**
     * This list holds, for each running task, the step that hands over its newest partial result. Only the JavaFX
     * thread uses it.
     */
    private final List<Runnable> deliveries = new ArrayList<>();

    /** The starter may hold a search back, and must start it on the JavaFX thread. */
    TaskBackground(Executor starter) {
        this.starter = starter;
    }

    @Override
    public <T> Job start(Work<T> work, Consumer<T> onResult, Consumer<Throwable> onFailure) {
        AtomicBoolean cancelled = new AtomicBoolean();
        AtomicReference<Optional<T>> waiting = new AtomicReference<>(Optional.empty());
        Runnable deliver = () -> waiting.getAndSet(Optional.empty()).ifPresent(onResult);
        starter.execute(() -> {
            Task<T> task = new Task<>() {
                @Override
                protected T call() {
                    AtomicBoolean first = new AtomicBoolean(true);
                    return work.run(cancelled::get, partial -> {
                        if (waiting.getAndSet(Optional.of(partial)).isEmpty()) {
                            Platform.runLater(deliver);
                        }
                        if (first.getAndSet(false)) {
                            LockSupport.parkNanos(NANOS_FOR_THE_FIRST_RESULT);
                        }
                    });
                }
            };
            task.setOnSucceeded(event -> {
                deliveries.remove(deliver);
                onResult.accept(task.getValue());
            });
            task.setOnFailed(event -> {
                deliveries.remove(deliver);
                onFailure.accept(task.getException());
            });
            deliveries.add(deliver);
            threads.execute(task);
        });
        return () -> cancelled.set(true);
    }

    @Override
    public void afterAPause(Runnable step) {
        PauseTransition pause = new PauseTransition(TIME_TO_READ_A_ROW);
        pause.setOnFinished(event -> step.run());
        pause.play();
    }

    /**
     * Hands over the partial results that are waiting. It is called before each frame, so that a verdict which is ready
     * is drawn with its row, and not a frame later.
     */
    void deliverPartialResults() {
        List.copyOf(deliveries).forEach(Runnable::run);
    }
}
