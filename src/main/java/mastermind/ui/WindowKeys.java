package mastermind.ui;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import mastermind.presenter.setup.SetupPresenter;
import mastermind.presenter.state.Choice;

/** Keys that the menus' shortcuts cannot handle. */
final class WindowKeys {
    /** What the keys 1 to 4 type without Shift on French and Belgian keyboards. */
    private static final List<String> AZERTY_DIGITS = List.of("&", "é", "\"", "'");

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
        int mode = event.getCode().isDigitKey()
                ? event.getCode().getChar().charAt(0) - '1'
                : AZERTY_DIGITS.indexOf(event.getText());
        if (event.isShortcutDown()
                && !event.isAltDown()
                && choose(setup.state.get().modes(), mode, setup::chooseMode)) {
            event.consume();
        }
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
