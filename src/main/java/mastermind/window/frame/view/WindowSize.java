package mastermind.window.frame.view;

import javafx.animation.PauseTransition;
import javafx.geometry.Dimension2D;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;
import mastermind.session.Preferences;
import mastermind.store.Settings;

/** This class opens the window at its remembered size, and remembers each new size. */
final class WindowSize {
    private static final int LEAST_WIDTH = 900;
    private static final int LEAST_HEIGHT = 600;
    private static final Duration OPENING = Duration.millis(500);

    /** A size is stored once the dragging of an edge has paused for this long, and not at every pixel. */
    private static final Duration AT_REST = Duration.millis(250);

    private WindowSize() {}

    static void open(Stage stage, Preferences preferences) {
        Settings stored = preferences.settings().get();
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        Dimension2D least = within(screen, LEAST_WIDTH, LEAST_HEIGHT);
        Dimension2D size =
                within(screen, Math.max(LEAST_WIDTH, stored.width()), Math.max(LEAST_HEIGHT, stored.height()));
        stage.setWidth(size.getWidth());
        stage.setHeight(size.getHeight());
        stage.setX(screen.getMinX() + Math.max(0, screen.getWidth() - stage.getWidth()) / 2);
        stage.setY(screen.getMinY() + Math.max(0, screen.getHeight() - stage.getHeight()) / 2);
        // Some window managers open a stage at its minimum size, so the minimum comes down only once it is open.
        stage.setMinWidth(stage.getWidth());
        stage.setMinHeight(stage.getHeight());
        stage.setMaximized(stored.maximised());
        stage.show();
        PauseTransition opening = new PauseTransition(OPENING);
        opening.setOnFinished(event -> {
            stage.setMinWidth(least.getWidth());
            stage.setMinHeight(least.getHeight());
        });
        opening.play();
        remember(stage, preferences);
    }

    /** Returns the wanted size, cut down to the screen, which may be small or at double scale. */
    static Dimension2D within(Rectangle2D screen, double width, double height) {
        return new Dimension2D(Math.min(width, screen.getWidth()), Math.min(height, screen.getHeight()));
    }

    private static void remember(Stage stage, Preferences preferences) {
        PauseTransition pause = new PauseTransition(AT_REST);
        pause.setOnFinished(event -> {
            int width = (int) stage.getWidth();
            int height = (int) stage.getHeight();
            if (stage.isMaximized()) {
                preferences.change(settings -> settings.withSize(settings.width(), settings.height(), true));
            } else if (!stage.isFullScreen() && !fillsTheScreen(stage)) {
                preferences.change(settings -> settings.withSize(width, height, false));
            }
        });
        stage.widthProperty().addListener((property, old, changed) -> pause.playFromStart());
        stage.heightProperty().addListener((property, old, changed) -> pause.playFromStart());
    }

    /** JavaFX does not learn of a full screen that the window manager made. */
    private static boolean fillsTheScreen(Stage stage) {
        return Screen.getScreens().stream()
                .map(Screen::getBounds)
                .anyMatch(screen -> stage.getWidth() >= screen.getWidth() && stage.getHeight() >= screen.getHeight());
    }
}
