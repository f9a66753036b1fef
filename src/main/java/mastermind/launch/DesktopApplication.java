package mastermind.launch;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneId;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.stage.Stage;
import mastermind.presenter.Presenters;
import mastermind.presenter.state.Notices;
import mastermind.session.work.Services;
import mastermind.store.DataFolder;
import mastermind.store.ErrorLog;
import mastermind.store.Store;
import mastermind.store.StoreListener;
import mastermind.store.StoreProblem;
import mastermind.ui.MainWindow;

/** Joins the store, the threads, the presenters and the window. */
public final class DesktopApplication extends Application {
    private static final long LAST_WRITE_SECONDS = 5;

    private final ExecutorService disk = Executors.newSingleThreadExecutor();
    private final Path home;
    private final Random random;
    private final Notices notices;
    private final ErrorLog log;
    private final Store store;

    /** JavaFX makes the application through this. */
    public DesktopApplication() {
        this(dataFolder(), new Random());
    }

    public DesktopApplication(Path home, Random random) {
        this.home = home;
        this.random = random;
        log = new ErrorLog(home, Clock.systemUTC());
        notices = new Notices(log::add);
        store = new Store(home, new StoreListener() {
            @Override
            public void problem(StoreProblem problem) {
                Platform.runLater(() -> notices.problem(problem));
            }

            @Override
            public void caughtUp() {
                Platform.runLater(notices::caughtUp);
            }
        });
    }

    static Path dataFolder() {
        return DataFolder.locate(
                        System.getenv(),
                        System.getProperty("os.name", ""),
                        Path.of(System.getProperty("user.home", "")))
                .open();
    }

    @Override
    public void start(Stage stage) {
        Presenters presenters = show(stage);
        Thread.setDefaultUncaughtExceptionHandler(this::survive);
        Runtime.getRuntime().addShutdownHook(new Thread(this::stop));
        getParameters().getRaw().forEach(presenters.imports::open);
    }

    public Presenters show(Stage stage) {
        Services services = new Services(
                new TaskBackground(),
                this::onDisk,
                Platform::runLater,
                DesktopApplication::copy,
                Clock.system(ZoneId.systemDefault()));
        Presenters presenters = new Presenters(store, services, notices, random);
        Thread.currentThread().setUncaughtExceptionHandler(this::survive);
        MainWindow.show(stage, presenters, home);
        return presenters;
    }

    /** Waits for the last changes to reach the disk, and tries again those that could not. */
    @Override
    public void stop() {
        disk.shutdown();
        try {
            disk.awaitTermination(LAST_WRITE_SECONDS, TimeUnit.SECONDS);
            store.close();
        } catch (IOException failure) {
            log.add(failure);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void survive(Thread thread, Throwable failure) {
        Platform.runLater(() -> notices.unexpected(failure));
    }

    /** A search may still deliver a move while the window closes. */
    private void onDisk(Runnable work) {
        if (!disk.isShutdown()) {
            disk.execute(work);
        }
    }

    private static void copy(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }
}
