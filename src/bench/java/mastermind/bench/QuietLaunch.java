package mastermind.bench;

import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Application;

/** This class starts a window without JavaFX's warning about the class path. */
final class QuietLaunch {
    private QuietLaunch() {}

    static void run(Class<? extends Application> window) {
        Logger quiet = Logger.getLogger("javafx");
        quiet.setLevel(Level.SEVERE);
        Application.launch(window);
    }
}
