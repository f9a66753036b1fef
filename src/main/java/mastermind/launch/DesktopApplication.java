package mastermind.launch;

import java.nio.file.Path;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import javafx.application.Application;
import javafx.stage.Stage;
import mastermind.store.Settings;
import mastermind.window.frame.Presenters;
import mastermind.window.frame.view.MainWindow;

/** This application shows the window, and lets the searches start once the window is painted. */
public final class DesktopApplication extends Application {
    /** JavaFX constructs the application itself, so the wiring can reach it only through this static field. */
    private static final CompletableFuture<Wiring> PREPARED = new CompletableFuture<>();

    private static final CompletableFuture<Settings> FIRST_SETTINGS = new CompletableFuture<>();

    private final CompletableFuture<Wiring> wiring;

    /** JavaFX calls this constructor. {@link #prepare} must have been called first. */
    public DesktopApplication() {
        wiring = PREPARED;
        // JavaFX keeps the first name that it gets, and would show this class's name in the Quit item of macOS.
        // Only an internal class can set the name, and that class is hidden when JavaFX runs as a named module.
        if (!Application.class.getModule().isNamed()) {
            com.sun.glass.ui.Application.GetApplication().setName("Master-Mind");
        }
    }

    public DesktopApplication(Path home, Random random) {
        wiring = CompletableFuture.completedFuture(new Wiring(home, random, FIRST_SETTINGS::complete));
    }

    /** Reads the stored games on another thread, while this one starts JavaFX. */
    @SuppressWarnings("FutureReturnValueIgnored") // The result is not needed, because the window joins PREPARED itself.
    static void prepare(Path home) {
        PREPARED.completeAsync(() -> new Wiring(home, new Random(), FIRST_SETTINGS::complete))
                .whenComplete((ready, failure) -> FIRST_SETTINGS.complete(Settings.DEFAULT));
    }

    @Override
    public void start(Stage stage) {
        Presenters presenters = show(stage);
        Thread.setDefaultUncaughtExceptionHandler(wiring.join()::survive);
        Runtime.getRuntime().addShutdownHook(new Thread(this::stop));
        getParameters().getRaw().forEach(presenters.imports::open);
    }

    public Presenters show(Stage stage) {

        MainWindow.prepare(FIRST_SETTINGS::join);
        Wiring ready = wiring.join();
        Thread.currentThread().setUncaughtExceptionHandler(ready::survive);
        new MainWindow(stage, ready.presenters).show(ready.background::deliverPartialResults, ready::release);
        return ready.presenters;
    }

    @Override
    public void stop() {
        wiring.join().close();
    }
}
