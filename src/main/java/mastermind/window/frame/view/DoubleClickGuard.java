package mastermind.window.frame.view;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.input.MouseEvent;

/**
 * This filter drops the second half of a double click if it lands on another button than the first half did, which must
 * have just appeared there.
 */
final class DoubleClickGuard implements EventHandler<MouseEvent> {
    private Optional<Node> pressed = Optional.empty();

    @Override
    public void handle(MouseEvent press) {
        Optional<Node> button = Stream.iterate(
                        press.getPickResult().getIntersectedNode(), Objects::nonNull, Node::getParent)
                .filter(ButtonBase.class::isInstance)
                .findFirst();
        if (press.getClickCount() > 1 && button.isPresent() && !button.equals(pressed)) {
            press.consume();
        }
        pressed = button;
    }
}
