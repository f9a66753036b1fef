package mastermind.window.frame.view;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.event.Event;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import mastermind.window.board.DigitKeys;

/** This class handles the keys that the menus' shortcuts cannot. */
final class WindowKeys {

    /** These are the letters that the Russian and Ukrainian keyboards have on the keys A to Z. */
    private static final List<String> CYRILLIC_KEYS =
            List.of("фисвуапршолдьтщзйкыегмцчня", "фисвуапршолдьтщзйкіегмцчня");

    private final DigitKeys digits = new DigitKeys();
    private boolean enterDown;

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
        // The key is sent again as the one that an English keyboard has there, which the menus know.
        latinKey(event).or(() -> digitKey(event)).ifPresent(key -> {
            event.consume();
            Event.fireEvent(
                    event.getTarget(),
                    new KeyEvent(
                            KeyEvent.KEY_PRESSED,
                            "",
                            "",
                            key,
                            event.isShiftDown() && key.isLetterKey(),
                            event.isControlDown(),
                            false,
                            event.isMetaDown()));
        });
    }

    /** Returns the digit of a key in the top row, on a keyboard that needs Shift to type it. */
    private Optional<KeyCode> digitKey(KeyEvent event) {
        if (event.isShiftDown()) {
            return Optional.of(event.getCode()).filter(KeyCode::isDigitKey);
        }
        return Optional.of(digits.digitOf(event.getText()))
                .filter(digit -> !digit.equals(event.getText()))
                .map(digit -> KeyCode.valueOf("DIGIT" + digit));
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
}
