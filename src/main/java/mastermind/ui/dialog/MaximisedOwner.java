package mastermind.ui.dialog;

import javafx.animation.PauseTransition;
import javafx.stage.Stage;
import javafx.util.Duration;

/**
 * Maximises the window again after its dialogs. On some Linux desktops, JavaFX before 23 shrinks a window that is
 * blocked (JDK-8332222).
 */
final class MaximisedOwner {
    /** The window manager must first hear that the window may be resized again. */
    private static final Duration UNBLOCKING = Duration.millis(150);

    private final Stage stage;
    private final PauseTransition pause = new PauseTransition(UNBLOCKING);
    private int dialogs;
    private boolean wasMaximised;

    MaximisedOwner(Stage stage) {
        this.stage = stage;
        pause.setOnFinished(event -> {
            stage.setMaximized(true);
            wasMaximised = false;
        });
    }

    void dialogOpens() {
        dialogs++;
        pause.stop();
        wasMaximised |= stage.isMaximized();
    }

    void dialogClosed() {
        if (--dialogs == 0 && wasMaximised) {
            pause.playFromStart();
        }
    }
}
