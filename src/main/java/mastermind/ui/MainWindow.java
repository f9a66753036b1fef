package mastermind.ui;

import java.nio.file.Path;
import javafx.scene.Scene;
import javafx.scene.control.MenuBar;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import mastermind.presenter.Presenters;
import mastermind.presenter.files.ImportPresenter;
import mastermind.ui.dialog.Dialogs;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.Theme;
import mastermind.wording.Words;

/** Puts the regions of the window together, and ties its look to the settings. */
public final class MainWindow {
    private MainWindow() {}

    public static void show(Stage stage, Presenters presenters, Path home) {
        PegContext pegs = new PegContext();
        Dialogs dialogs = new Dialogs(stage, presenters, pegs, home);
        PlayArea playArea = new PlayArea(presenters, pegs);
        MenuBar menus = new Menus(presenters, dialogs, playArea.board).bar();
        VBox top = new VBox(menus, new TopBar(presenters, dialogs, playArea::resumePlay));
        // The bars keep the platform's size, as do the menus and dialogs that open from them.
        Zoom middle = new Zoom(new StackPane(playArea, pegs.dragLayer()), PlayArea.NATURAL);
        Scene scene = new Scene(new BorderPane(
                new ProblemBanner(presenters.notices, middle), top, null, new StatusView(presenters), null));
        presenters.settings.state.watch(settings -> {
            Theme.choose(settings.dark(), scene.getRoot());
            pegs.motion.set(settings.motion());
        });
        scene.getStylesheets().add(Theme.SHEET);
        scene.addEventHandler(KeyEvent.KEY_TYPED, playArea.board::type);
        acceptFiles(scene, presenters.imports);
        stage.addEventFilter(KeyEvent.ANY, new MenuBarKeys(menus));
        stage.setTitle(Words.text("window.title"));
        stage.getIcons().add(Theme.icon());
        stage.setScene(scene);
        WindowSize.open(stage, presenters.settings);
        playArea.resumePlay();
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
