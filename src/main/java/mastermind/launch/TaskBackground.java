package mastermind.launch;

import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.concurrent.Task;
import mastermind.session.work.Background;

/** Runs each piece of work as a JavaFX {@link Task}, on a thread of its own. */
final class TaskBackground implements Background {
    private final Executor threads = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "search");
        thread.setDaemon(true);
        return thread;
    });

    /** The first searches wait for the window, so as not to slow its launch. Later ones start at once, and often answer within the frame. */
    private Executor starter = Platform::runLater;

    TaskBackground() {
        Platform.runLater(() -> starter = Runnable::run);
    }

    @Override
    public <T> Job start(Work<T> work, Consumer<T> onResult, Consumer<Throwable> onFailure) {
        Task<T> task = new Task<>() {
            @Override
            protected T call() {
                return work.run(this::isCancelled, this::updateValue);
            }
        };
        // The final result is set as the value too, and partial ones that come faster than frames are merged.
        task.valueProperty().addListener((property, old, value) -> onResult.accept(value));
        task.setOnFailed(event -> onFailure.accept(task.getException()));
        starter.execute(() -> threads.execute(task));
        return () -> task.cancel(false);
    }
}
