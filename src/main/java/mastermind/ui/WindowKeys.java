package mastermind.ui;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.event.Event;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import mastermind.presenter.setup.SetupPresenter;
import mastermind.presenter.state.Choice;

/** Keys that the menus' shortcuts cannot handle. */
final class WindowKeys {
    /** What the keys 1 to 4 type without Shift, by the language of the keyboard. On Linux, JavaFX tells only the character. */
    private static final Map<String, String> DIGIT_KEYS = Map.of("fr", "&é\"'", "cs", "+ěšč", "sk", "+ľšč");

    /** Other keyboards have keys of their own for these, so they count only where the system has that language. */
    private static final String COMMON_SIGNS = "+'";

    /** The letters of the Russian and Ukrainian keyboards, on the keys A to Z. */
    private static final List<String> CYRILLIC_KEYS =
            List.of("фисвуапршолдьтщзйкыегмцчня", "фисвуапршолдьтщзйкіегмцчня");

    private final SetupPresenter setup;
    private final Runnable onChosen;
    private boolean enterDown;

    WindowKeys(SetupPresenter setup, Runnable onChosen) {
        this.setup = setup;
        this.onChosen = onChosen;
    }

    void listenTo(Stage stage) {
        stage.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        stage.addEventFilter(KeyEvent.KEY_RELEASED, event -> enterDown &= event.getCode() != KeyCode.ENTER);
        stage.focusedProperty().addListener((property, old, focused) -> enterDown = false);
    }

    private void press(KeyEvent event) {
        // An Enter that is held down must not win a game and start the next.
        if (event.getCode() == KeyCode.ENTER && enterDown) {
            event.consume();
        }
        enterDown = event.getCode() == KeyCode.ENTER;
        if (!event.isShortcutDown() || event.isAltDown()) {
            return;
        }
        Optional<KeyCode> letter = latinKey(event);
        if (letter.isPresent()) {
            event.consume();
            Event.fireEvent(
                    event.getTarget(),
                    new KeyEvent(
                            KeyEvent.KEY_PRESSED,
                            "",
                            "",
                            letter.get(),
                            event.isShiftDown(),
                            event.isControlDown(),
                            false,
                            event.isMetaDown()));
        } else if (choose(setup.state.get().modes(), digitKey(event), setup::chooseMode)) {
            event.consume();
        }
    }

    /** From 0, or -1. */
    private static int digitKey(KeyEvent event) {
        String typed = event.getText();
        if (event.getCode().isDigitKey()) {
            return event.getCode().getChar().charAt(0) - '1';
        }
        return typed.length() != 1 || event.isShiftDown()
                ? -1
                : DIGIT_KEYS.entrySet().stream()
                        .filter(keys -> !COMMON_SIGNS.contains(typed)
                                || keys.getKey().equals(Locale.getDefault().getLanguage()))
                        .mapToInt(keys -> keys.getValue().indexOf(typed))
                        .max()
                        .orElse(-1);
    }

    private static Optional<KeyCode> latinKey(KeyEvent event) {
        String typed = event.getText().toLowerCase(Locale.ROOT);
        return CYRILLIC_KEYS.stream()
                .filter(keys -> typed.length() == 1
                        && keys.contains(typed)
                        && !event.getCode().isLetterKey())
                .map(keys -> KeyCode.valueOf(Character.toString('A' + keys.indexOf(typed))))
                .findFirst();
    }

    private <T> boolean choose(List<Choice<T>> choices, int at, Consumer<T> chooser) {
        if (at < 0 || at >= choices.size()) {
            return false;
        }
        chooser.accept(choices.get(at).value());
        onChosen.run();
        return true;
    }
}
