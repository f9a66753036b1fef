package mastermind.launch;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import mastermind.session.work.Services;
import mastermind.store.ErrorLog;
import mastermind.store.Settings;
import mastermind.store.Store;
import mastermind.store.StoreListener;
import mastermind.store.StoreProblem;
import mastermind.window.frame.Presenters;
import mastermind.window.parts.Notices;

/**
 * This class joins the store, the threads and the presenters. It touches no JavaFX until {@link #release}, so it can be
 * made while JavaFX starts, and no search or write competes with the first frame.
 */
final class Wiring {
    private static final long LAST_WRITE_SECONDS = 5;
    private static final long MILLIS_BETWEEN_CHECKS = 5_000;

    final Presenters presenters;

    private final ExecutorService diskThread = Executors.newSingleThreadExecutor();
    private final HeldExecutor disk = new HeldExecutor(this::onDisk);
    private final HeldExecutor foreground = new HeldExecutor(work -> Platform.runLater(work));
    private final HeldExecutor searches = new HeldExecutor(Runnable::run);
    final TaskBackground background = new TaskBackground(searches);
    private final Clock clock = new LocalClock();
    private final Timer checks = new Timer(true);
    private final ErrorLog log;
    private final Notices notices;
    private final Store store;

    /**
     * {@code onSettings} gets the settings as soon as they are read, since they are all that the window needs to start
     * loading its theme.
     */
    Wiring(Path home, Random random, Consumer<Settings> onSettings) {

        log = new ErrorLog(home, Clock.systemUTC());
        notices = new Notices(log::add);
        store = new Store(home, new StoreListener() {
            @Override
            public void problem(StoreProblem problem) {
                foreground.execute(() -> notices.problem(problem));
            }

            @Override
            public void caughtUp() {
                foreground.execute(notices::caughtUp);
            }
        });

        Services services = new Services(background, disk, foreground, Wiring::copy, clock, home);
        presenters = new Presenters(store, services, notices, random, onSettings);
    }

    /**
     * Starts the work that was held, and a timer that looks for a new day and for writes that failed. It must run on
     * the JavaFX thread.
     */
    void release() {
        List.of(foreground, disk, searches).forEach(HeldExecutor::release);
        checks.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        foreground.execute(presenters.shared.navigation()::changed);
                        disk.execute(store::writeWaiting);
                    }
                },
                MILLIS_BETWEEN_CHECKS,
                MILLIS_BETWEEN_CHECKS);
    }

    void survive(Thread thread, Throwable failure) {
        foreground.execute(() -> notices.unexpected(failure));
    }

    /** Waits for the last changes to reach the disk, and tries again those that could not. */
    void close() {
        checks.cancel();
        disk.release();
        diskThread.shutdown();
        try {
            diskThread.awaitTermination(LAST_WRITE_SECONDS, TimeUnit.SECONDS);
            store.close();
        } catch (IOException failure) {
            log.add(failure);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /**
     * Passes the work to the disk's thread, unless that has been shut down. A search may still deliver a move while the
     * window closes.
     */
    private void onDisk(Runnable work) {
        if (!diskThread.isShutdown()) {
            diskThread.execute(work);
        }
    }

    private static void copy(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }
}
