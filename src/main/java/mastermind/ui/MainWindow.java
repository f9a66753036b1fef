package mastermind.ui;

import java.nio.file.Path;
import javafx.animation.PauseTransition;
import javafx.beans.InvalidationListener;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.transform.Scale;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;
import mastermind.presenter.Presenters;
import mastermind.presenter.menu.ImportPresenter;
import mastermind.presenter.menu.SettingsPresenter;
import mastermind.ui.board.BoardView;
import mastermind.ui.dialog.Dialogs;
import mastermind.ui.panel.PanelView;
import mastermind.ui.parts.Pegs;
import mastermind.ui.parts.Theme;
import mastermind.wording.Words;

/** Lays out the window, and ties its look and size to the settings. */
final class MainWindow {
    private static final int LEAST_WIDTH = 900;
    private static final int LEAST_HEIGHT = 600;
    private static final double LEAST_PANEL = 320;
    /** The panel's share of each pixel past the least width. */
    private static final double PANEL_SHARE = 0.17;
    /** A scene this wide has everything at its natural size, and a wider one is scaled up. */
    private static final double NATURAL_WIDTH = 1600;

    private static final double NATURAL_HEIGHT = 900;

    private MainWindow() {}

    static void show(Stage stage, Presenters presenters, Path home) {
        Pegs pegs = new Pegs();
        Dialogs dialogs = new Dialogs(stage, presenters, pegs, home);
        BoardView board = new BoardView(presenters, pegs);
        PanelView panel = new PanelView(presenters, pegs, board::focusEntry);
        VBox top = new VBox(
                new Menus(presenters, dialogs, board).bar(),
                new TopBar(presenters, dialogs, board::focusEntry),
                new ProblemBanner(presenters.notices));
        BorderPane layout = new BorderPane(board, top, panel, new StatusView(presenters), null);
        panel.prefWidthProperty()
                .bind(layout.widthProperty()
                        .map(whole -> LEAST_PANEL + PANEL_SHARE * Math.max(0, whole.doubleValue() - LEAST_WIDTH)));

        SettingsPresenter.State first = presenters.settings.state.get();
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        Scene scene = new Scene(new Pane(layout, pegs.dragLayer()));
        double width = Math.max(LEAST_WIDTH, Math.min(first.width(), screen.getWidth()));
        double height = Math.max(LEAST_HEIGHT, Math.min(first.height(), screen.getHeight()));
        fill(scene, layout);
        presenters.settings.state.watch(settings -> {
            Theme.choose(settings.dark(), scene.getRoot());
            pegs.motion.set(settings.motion());
        });
        scene.getStylesheets().add(Theme.SHEET);
        scene.addEventHandler(KeyEvent.KEY_TYPED, board::type);
        acceptFiles(scene, presenters.imports);
        rememberSize(stage, presenters.settings);

        stage.setTitle(Words.text("window.title"));
        stage.getIcons().add(new Image("/mastermind/assets/icon.png"));
        stage.setScene(scene);
        open(stage, width, height);
        board.focusEntry();
    }

    /** Some window managers open a stage at its minimum size, so the minimum comes down only once it is open. */
    private static void open(Stage stage, double width, double height) {
        stage.setWidth(width);
        stage.setHeight(height);
        stage.setMinWidth(width);
        stage.setMinHeight(height);
        stage.show();
        PauseTransition opening = new PauseTransition(Duration.millis(500));
        opening.setOnFinished(event -> {
            stage.setMinWidth(LEAST_WIDTH);
            stage.setMinHeight(LEAST_HEIGHT);
        });
        opening.play();
    }

    private static void fill(Scene scene, Region layout) {
        Scale zoom = new Scale();
        layout.getTransforms().add(zoom);
        InvalidationListener fit = changed -> {
            double factor = Math.max(1, Math.min(scene.getWidth() / NATURAL_WIDTH, scene.getHeight() / NATURAL_HEIGHT));
            zoom.setX(factor);
            zoom.setY(factor);
            layout.setMinSize(scene.getWidth() / factor, scene.getHeight() / factor);
            layout.setMaxSize(scene.getWidth() / factor, scene.getHeight() / factor);
        };
        scene.widthProperty().addListener(fit);
        scene.heightProperty().addListener(fit);
        fit.invalidated(scene.widthProperty());
    }

    private static void acceptFiles(Scene scene, ImportPresenter imports) {
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            event.getDragboard().getFiles().stream().findFirst().ifPresent(file -> imports.open(file.toPath()));
            event.setDropCompleted(true);
        });
    }

    /** Waits for the dragging of an edge to pause, so that it is not stored at every pixel. */
    private static void rememberSize(Stage stage, SettingsPresenter settings) {
        PauseTransition pause = new PauseTransition(Duration.millis(250));
        pause.setOnFinished(event -> settings.resized((int) stage.getWidth(), (int) stage.getHeight()));
        stage.widthProperty().addListener(changed -> pause.playFromStart());
        stage.heightProperty().addListener(changed -> pause.playFromStart());
    }
}
