package mastermind.window.frame.view;

import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.control.MenuBar;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/**
 * This class makes the menu bar answer the keyboard as native ones do, in two cases where JavaFX's does not. It filters
 * the window's events, since the scene never sees the letter of a mnemonic.
 */
final class MenuBarKeys implements EventHandler<KeyEvent> {
    private final MenuBar bar;
    private boolean altAlone;
    private boolean amongTitles;

    MenuBarKeys(MenuBar bar) {
        this.bar = bar;
    }

    @Override
    public void handle(KeyEvent event) {
        if (event.getEventType().equals(KeyEvent.KEY_PRESSED)) {
            press(event);
        } else if (event.getCode() == KeyCode.ALT && !altAlone) {
            // Alt may be released while its letter is still held. The bar would take that for a tap, and close the menu
            // again.
            event.consume();
        }
    }

    private void press(KeyEvent event) {
        KeyCode key = event.getCode();
        boolean opens = key == KeyCode.ENTER && amongTitles && isATitleHighlighted();
        altAlone = key == KeyCode.ALT;
        amongTitles = altAlone || key == KeyCode.F10 || (amongTitles && (key == KeyCode.LEFT || key == KeyCode.RIGHT));
        if (opens) {
            // The bar opens a menu only for Down, and would let Enter through to submit the entry row.
            event.consume();
            bar.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.DOWN, false, false, false, false));
        }
    }

    private boolean isATitleHighlighted() {
        return bar.lookupAll(".menu-button").stream().anyMatch(Node::isHover);
    }
}
