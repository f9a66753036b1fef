package mastermind.window.frame.view;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Scene;
import javafx.scene.input.Clipboard;
import javafx.scene.input.InputMethodEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;
import javafx.stage.Stage;
import mastermind.game.NamedSet;
import mastermind.store.Settings;
import mastermind.window.frame.Presenters;
import mastermind.window.parts.Navigation;
import mastermind.window.parts.Notices;
import mastermind.window.parts.view.PegContext;
import mastermind.window.parts.view.Theme;
import mastermind.wording.Language;
import mastermind.wording.Words;
import org.jspecify.annotations.Nullable;

/**
 * This class opens the window, and draws the screen again after a change. Changes are gathered and drawn together, at
 * the latest before the next frame or key.
 */
public final class MainWindow {
    // The text has its usual size in a window of the usual size, and grows with the window.
    private static final double USUAL_TEXT = 14;
    private static final double SMALLEST_TEXT = 13;
    private static final double USUAL_WIDTH = 1060;
    private static final double USUAL_HEIGHT = 720;

    private static final int PULSES_TO_PAINT = 2;

    private final Stage stage;
    private final Presenters presenters;
    private final PegContext pegs = new PegContext();
    private final DoubleProperty em = new SimpleDoubleProperty(USUAL_TEXT);
    private final ScreenView view;
    private final FileChoosers choosers;
    private final StringProperty typeface = new SimpleStringProperty(Theme.TYPEFACE);

    /** This is the code of the language that was last chosen, or null before the first frame. */
    private @Nullable String language;

    private boolean changed = true;

    public MainWindow(Stage stage, Presenters presenters) {
        this.stage = stage;
        this.presenters = presenters;
        view = new ScreenView(presenters, pegs, em);
        choosers = new FileChoosers(stage, presenters);
    }

    /**
     * Does what can be done before there are presenters: it loads the fonts, the style sheets and the classes of some
     * controls.
     */
    public static void prepare(Supplier<Settings> settings) {
        Theme.loadFonts();
        // The first control would otherwise load JavaFX's own theme, in vain.
        Theme.chooseBase(settings.get().dark());
    }

    /** Shows the window. {@code beforeFrame} may hand over results, so that they are drawn in that very frame. */
    public void show(Runnable beforeFrame, Runnable onPainted) {
        Scene scene = new Scene(view);
        Settings first = presenters.shared.settings();
        // Until the scene has a size, the remembered one stands in, so that the window is styled only once.
        em.bind(Bindings.createDoubleBinding(
                () -> scene.getWidth() > 0 && scene.getHeight() > 0
                        ? textSize(scene.getWidth(), scene.getHeight())
                        : textSize(first.width(), first.height()),
                scene.widthProperty(),
                scene.heightProperty()));
        view.styleProperty()
                .bind(Bindings.concat(
                        "-fx-font-size: ", em.map(Number::intValue), "px; -fx-font-family: '", typeface, "'"));
        scene.getStylesheets().add(Theme.SHEET);
        presenters.shared.navigation().connect(this::noteChange, this::perform);
        scene.addPreLayoutPulseListener(() -> {
            beforeFrame.run();
            redraw();
        });
        scene.addEventHandler(KeyEvent.KEY_TYPED, event -> {
            if (view.isPlaying()) {
                view.playArea.board.type(event);
            }
        });
        scene.addEventHandler(
                InputMethodEvent.INPUT_METHOD_TEXT_CHANGED,
                event -> event.getCommitted()
                        .codePoints()
                        .filter(any -> view.isPlaying())
                        .mapToObj(Character::toString)
                        .forEach(presenters.board.draft()::type));
        acceptFiles(scene);
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, new DoubleClickGuard());
        stage.addEventFilter(KeyEvent.ANY, event -> redraw());
        stage.addEventFilter(KeyEvent.ANY, new MenuBarKeys(view.menus));
        new WindowKeys().listenTo(stage);
        stage.setTitle(Words.text("window.title"));
        stage.setScene(scene);
        WindowSize.open(stage, presenters.shared.preferences());
        afterFirstFrame(() -> {
            onPainted.run();
            stage.getIcons().add(Theme.icon());
        });
    }

    private void noteChange() {
        if (!changed) {
            changed = true;
            Platform.runLater(this::redraw);
        }
    }

    private void redraw() {
        if (changed) {
            changed = false;
            Settings settings = presenters.shared.settings();
            if (!settings.language().equals(language)) {
                speak(settings.language());
            }
            Theme.choose(settings.dark(), view);
            Theme.chooseRedKeys(
                    presenters
                            .shared
                            .session()
                            .game()
                            .pegSet()
                            .named()
                            .filter(NamedSet::redKeys)
                            .isPresent(),
                    view);
            pegs.motion.set(settings.motion());
            view.show(presenters.screen());
        }
    }

    /** Changes to the language, unless the system has no font for it. */
    private void speak(String code) {
        language = code;
        Language wanted = Language.of(code);
        Optional<String> font =
                Theme.typefaceAmong(wanted.text("language.fonts").split("\\|"));
        (font.isPresent() ? wanted : Language.ENGLISH).use();
        typeface.set(font.orElse(Theme.TYPEFACE));
        if (font.isEmpty()) {
            presenters
                    .shared
                    .notices()
                    .problem(Notices.Topic.OTHER, Words.text("language.noFont", wanted.text("language.name")));
        }
    }

    private void perform(Navigation.Request request) {
        switch (request) {
            case OPEN -> choosers.open();
            case SAVE_AS -> choosers.saveAs();
            case PASTE ->
                presenters.imports.paste(Objects.requireNonNullElse(
                        Clipboard.getSystemClipboard().getString(), ""));
            case QUIT -> Platform.exit();
            case FOCUS_ROWS -> view.playArea.board.focusRows();
            case FOCUS_NOTES -> view.playArea.notes.requestFocus();
        }
    }

    private static double textSize(double width, double height) {
        return Math.max(SMALLEST_TEXT, Math.floor(USUAL_TEXT * Math.min(width / USUAL_WIDTH, height / USUAL_HEIGHT)));
    }

    /**
     * Runs the action once a frame is on the screen. JavaFX paints after each pulse, so the action waits for the third.
     */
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

    private void acceptFiles(Scene scene) {
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            event.getDragboard().getFiles().stream()
                    .findFirst()
                    .ifPresent(file -> presenters.imports.open(file.getPath()));
            event.setDropCompleted(true);
        });
    }
}
