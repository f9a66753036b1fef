package mastermind.ui;

import java.nio.file.Path;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import mastermind.presenter.Presenters;
import mastermind.presenter.files.ImportPresenter;
import mastermind.presenter.progress.TodayPresenter;
import mastermind.store.Settings;
import mastermind.ui.dialog.Dialogs;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.Theme;
import mastermind.ui.today.TodayView;
import mastermind.wording.Vocabulary;
import mastermind.wording.Words;

/** Puts the regions of the window together, and ties its look to the settings. */
public final class MainWindow {
    // The text has its usual size in the usual room, and grows with the window.
    private static final double USUAL_TEXT = 14;
    private static final double SMALLEST_TEXT = 13;
    private static final double USUAL_WIDTH = 1060;
    private static final double USUAL_HEIGHT = 720;

    private static final int PULSES_TO_PAINT = 2;

    private MainWindow() {}

    /** What can be done before there are presenters: the fonts, the style sheets, and loading the classes of some controls. */
    public static void prepare(Supplier<Settings> settings) {
        Theme.loadFonts();
        // The first control would otherwise load JavaFX's own theme, in vain.
        Theme.chooseBase(settings.get().dark());
        Scene trial =
                new Scene(new VBox(new Button(), new Label(), new ToggleButton(), new MenuButton(), new ScrollPane()));
        trial.getStylesheets().add(Theme.SHEET);
        trial.getRoot().applyCss();
    }

    public static void show(Stage stage, Presenters presenters, Path home, Runnable onPainted) {

        PegContext pegs = new PegContext();
        Dialogs dialogs = new Dialogs(stage, presenters, pegs, home);
        DoubleProperty em = new SimpleDoubleProperty(USUAL_TEXT);
        PlayArea playArea = new PlayArea(presenters, pegs, em, dialogs);
        MenuBar menus = new Menus(presenters, dialogs, playArea).bar();
        VBox top = new VBox(
                new StatusView(presenters, menus), new TopBar(presenters, pegs, dialogs, playArea::resumePlay));
        StackPane layers = new StackPane(playArea, pegs.dragLayer());
        Scene scene = new Scene(new BorderPane(layers, top, null, null, null));
        Settings first = presenters.settings.state.get();
        // Until the scene has a size, the remembered one stands in, so that the window is styled only once.
        em.bind(Bindings.createDoubleBinding(
                () -> scene.getWidth() > 0 && scene.getHeight() > 0
                        ? textSize(scene.getWidth(), scene.getHeight())
                        : textSize(first.width(), first.height()),
                scene.widthProperty(),
                scene.heightProperty()));
        scene.getRoot().styleProperty().bind(em.map(size -> "-fx-font-size: " + size.intValue() + "px"));
        presenters
                .rows
                .state
                .map(board -> board.palette().words() == Vocabulary.RED_KEYS)
                .watch(red -> Theme.chooseRedKeys(red, scene.getRoot()));
        presenters.settings.state.watch(settings -> {
            Theme.choose(settings.dark(), scene.getRoot());
            pegs.motion.set(settings.motion());
        });
        scene.getStylesheets().add(Theme.SHEET);
        scene.addEventHandler(KeyEvent.KEY_TYPED, event -> {
            if (playArea.isVisible()) {
                playArea.board.type(event);
            }
        });
        showTodayWhenAsked(presenters, layers, playArea);
        acceptFiles(scene, presenters.imports);
        stage.addEventFilter(KeyEvent.ANY, new MenuBarKeys(menus));
        new WindowKeys(presenters.setup, playArea::resumePlay).listenTo(stage);
        stage.focusedProperty().addListener((property, old, focused) -> presenters.daily.checkTheDate());
        stage.setTitle(Words.text("window.title"));
        stage.getIcons().add(Theme.icon());
        stage.setScene(scene);
        WindowSize.open(stage, presenters.settings);
        playArea.resumePlay();
        ProblemBanner.addWhenNeeded(presenters.notices, layers);
        afterFirstFrame(onPainted);
    }

    /** The page is made when it is first opened. */
    private static void showTodayWhenAsked(Presenters presenters, StackPane layers, PlayArea playArea) {
        TodayPresenter today = presenters.today;
        today.shown.onChange(() -> {
            boolean shown = today.shown.get();
            if (!(layers.getChildren().get(0) instanceof TodayView)) {
                layers.getChildren().add(0, new TodayView(presenters));
            }
            TodayView page = (TodayView) layers.getChildren().get(0);
            page.setVisible(shown);
            playArea.setVisible(!shown);
            Platform.runLater(shown ? page::focusFirst : playArea::resumePlay);
        });
    }

    private static double textSize(double width, double height) {
        return Math.max(SMALLEST_TEXT, Math.floor(USUAL_TEXT * Math.min(width / USUAL_WIDTH, height / USUAL_HEIGHT)));
    }

    /** A pulse waits for the frame of the one before it to be painted. */
    private static void afterFirstFrame(Runnable action) {
        new AnimationTimer() {
            private int pulses;

            @Override
            public void handle(long now) {
                if (++pulses > PULSES_TO_PAINT) {
                    stop();
                    action.run();
                }
            }
        }.start();
    }

    private static void acceptFiles(Scene scene, ImportPresenter imports) {
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            event.getDragboard().getFiles().stream().findFirst().ifPresent(file -> imports.open(file.getPath()));
            event.setDropCompleted(true);
        });
    }
}
