package mastermind.window.frame.view;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.event.Event;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;

/** This class handles the keys that the menus' shortcuts cannot. */
final class WindowKeys {
    /**
     * This map gives what the keys 1 to 5 type without Shift, by the language of the keyboard. On Linux, JavaFX reports
     * only the character.
     */
    private static final Map<String, String> DIGIT_KEYS = Map.of("fr", "&é\"'(", "cs", "+ěščř", "sk", "+ľščť");

    /**
     * Other keyboards have keys of their own for these signs, so they count as digits only where the system's language
     * is that of the keyboard.
     */
    private static final String COMMON_SIGNS = "+'(";

    /** These are the letters that the Russian and Ukrainian keyboards have on the keys A to Z. */
    private static final List<String> CYRILLIC_KEYS =
            List.of("фисвуапршолдьтщзйкыегмцчня", "фисвуапршолдьтщзйкіегмцчня");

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
    private static Optional<KeyCode> digitKey(KeyEvent event) {
        String typed = event.getText();
        if (event.isShiftDown()) {
            return Optional.of(event.getCode()).filter(KeyCode::isDigitKey);
        }
        return DIGIT_KEYS.entrySet().stream()
                .filter(keys -> typed.length() == 1 && keys.getValue().contains(typed))
                .filter(keys -> !COMMON_SIGNS.contains(typed)
                        || keys.getKey().equals(Locale.getDefault().getLanguage()))
                .map(keys -> KeyCode.valueOf("DIGIT" + (keys.getValue().indexOf(typed) + 1)))
                .findFirst();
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
