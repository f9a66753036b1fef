package mastermind.launch;

import java.awt.GraphicsEnvironment;
import java.lang.reflect.Field;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Application;
import javax.swing.JOptionPane;
import mastermind.store.DataFolder;
import mastermind.store.ErrorLog;
import mastermind.window.parts.HostSystem;
import mastermind.wording.InputWords;
import mastermind.wording.Words;

/** This class opens the window, or says in one line why it cannot. */
public final class Launcher {
    /** The logger is kept in a field, because a logger that nobody holds forgets its level. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private Launcher() {}

    /** Opens the window, and returns true once it has closed. Returns false if it could not be opened. */
    public static boolean open(Optional<String> file) {
        return launch(DesktopApplication.class, file);
    }

    /** Works like {@link #open}, except that the window plays a little by itself and then closes. */
    public static boolean train() {
        return launch(TrainingApplication.class, Optional.empty());
    }

    private static boolean launch(Class<? extends Application> application, Optional<String> file) {
        if (!Natives.suitThisMachine()) {
            return refuse(Words.text(
                    HostSystem.WINDOWS ? "launch.armWindows" : "launch.otherMachine",
                    System.getProperty("os.name") + " on " + System.getProperty("os.arch")));
        }
        boolean linux = System.getProperty("os.name", "").startsWith("Linux");
        if (linux
                && System.getenv().getOrDefault("DISPLAY", "").isEmpty()
                && System.getProperty("glass.platform") == null) {
            return refuse(Words.text("launch.noDisplay"));
        }
        quietenJavaFx();
        if (!Natives.suitThisJava()) {
            return refuse(Words.text("launch.noUnsafe"));
        }
        Path home;
        try {
            home = DataFolder.locate(
                            System.getenv(),
                            System.getProperty("os.name", ""),
                            Path.of(System.getProperty("user.home", "")))
                    .open();
        } catch (InvalidPathException invalid) {
            tell(Words.text("launch.noFolder", invalid.getInput(), InputWords.reason(invalid)));
            return false;
        }
        DesktopApplication.prepare(home);
        try {
            Application.launch(application, file.stream().toArray(String[]::new));
            return true;
        } catch (RuntimeException | LinkageError failure) {
            return refuse(explain(failure, new ErrorLog(home, Clock.systemUTC())));
        }
    }

    /** Says why there is no window, and returns false. */
    private static boolean refuse(String reason) {
        tell(Words.sentences(reason, Words.text("launch.commands")));
        return false;
    }

    /**
     * On Windows and macOS a jar is usually started by a double click, with no console, so a box shows the line too.
     */
    private static void tell(String line) {
        System.err.println(line);
        if ((HostSystem.WINDOWS || HostSystem.MAC) && !GraphicsEnvironment.isHeadless()) {
            JOptionPane.showMessageDialog(
                    null, line.replace(". ", ".\n"), Words.text("window.title"), JOptionPane.ERROR_MESSAGE);
        }
    }

    /** Keeps the stack trace in the log, and returns the line for the player. */
    private static String explain(Throwable failure, ErrorLog log) {
        Object details = log.add(failure) ? log.file : Words.text("launch.above");
        String cause = String.valueOf(Objects.requireNonNullElse(failure.getCause(), failure));
        if (cause.contains("DISPLAY")) {
            return Words.text("launch.noDisplay");
        }
        return cause.toLowerCase(Locale.ROOT).contains("gtk")
                ? Words.text("launch.noGtk")
                : Words.text("launch.failed", cause, details);
    }

    /**
     * JavaFX warns that it runs from the class path, and from Java 24 on Java warns of JavaFX. A player can mend
     * neither.
     */
    private static void quietenJavaFx() {
        JAVAFX_LOG.setLevel(Level.SEVERE);
        try {
            // The documented switch is read before main starts, and a jar's manifest cannot set it.
            Field warned = Class.forName("sun.misc.Unsafe").getDeclaredField("memoryAccessWarned");
            warned.setAccessible(true);
            warned.setBoolean(null, true);
        } catch (ReflectiveOperationException | RuntimeException noSuchWarning) {
            JAVAFX_LOG.log(Level.FINE, "This Java does not warn of Unsafe", noSuchWarning);
        }
    }
}
