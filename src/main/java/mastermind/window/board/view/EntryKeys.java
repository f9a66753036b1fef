package mastermind.window.board.view;

import javafx.event.EventHandler;
import javafx.scene.input.KeyEvent;
import mastermind.window.board.DraftPresenter;
import mastermind.window.board.EntryPresenter;

/** This record handles the keys that type nothing in the entry row, such as Enter and the arrows. */
record EntryKeys(EntryPresenter entry, DraftPresenter draft) implements EventHandler<KeyEvent> {
    @Override
    public void handle(KeyEvent event) {
        if (!event.getTarget().equals(event.getSource()) || event.isShortcutDown()) {
            return;
        }
        switch (event.getCode()) {
            case ENTER -> {
                if (event.isShiftDown()) {
                    entry.enterAnyway();
                } else {
                    entry.submit();
                }
            }
            case ESCAPE -> entry.cancel();
            case LEFT -> draft.move(-1);
            case RIGHT -> draft.move(1);
            case HOME -> draft.moveTo(0);
            case END -> draft.moveTo(entry.state().pegs().size());
            case UP -> draft.step(1);
            case DOWN -> draft.step(-1);
            case BACK_SPACE -> draft.backspace();
            case DELETE -> draft.erase();
            default -> {
                return;
            }
        }
        event.consume();
    }
}
