package mastermind.window.frame.view;

import java.io.File;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.animation.PauseTransition;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.util.Duration;
import mastermind.window.frame.Presenters;
import mastermind.wording.Words;
import org.jspecify.annotations.Nullable;

/** This record asks for a file to open or to save, in the system's own dialog. */
record FileChoosers(Stage stage, Presenters presenters) {
    /**
     * The window is maximised again after this pause, since the window manager must first hear that it may be resized.
     */
    private static final Duration UNBLOCKING = Duration.millis(150);

    void open() {
        ask(chooser("dialog.open")::showOpenDialog, presenters.imports::open);
    }

    void saveAs() {
        FileChooser chooser = chooser("dialog.save");
        chooser.setInitialFileName(presenters
                .exports
                .file()
                .map(file -> String.valueOf(file.getFileName()))
                .orElse("game.mastermind"));
        ask(chooser::showSaveDialog, presenters.exports::saveTo);
    }

    /**
     * On some Linux desktops, JavaFX before 23 shrinks a window that a dialog blocks (JDK-8332222), so it is maximised
     * again afterwards.
     */
    private void ask(Function<Window, @Nullable File> dialog, Consumer<String> use) {
        boolean maximised = stage.isMaximized();
        Optional.ofNullable(dialog.apply(stage)).map(File::getPath).ifPresent(use);
        PauseTransition pause = new PauseTransition(UNBLOCKING);
        pause.setOnFinished(event -> stage.setMaximized(maximised));
        pause.play();
    }

    private FileChooser chooser(String titleKey) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(Words.text(titleKey));
        presenters.shared.settings().recent().stream()
                .map(file -> new File(file).getParentFile())
                .filter(folder -> folder != null && folder.isDirectory())
                .findFirst()
                .ifPresent(chooser::setInitialDirectory);
        return chooser;
    }
}
