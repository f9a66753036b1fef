package mastermind.window.parts.view;

import javafx.scene.AccessibleAttribute;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import mastermind.window.parts.HostSystem;

/**
 * This class sets what a screen reader says of a node. JavaFX does not tell the reader of a new text by itself, so all
 * such text is set here.
 */
public final class Spoken {
    private Spoken() {}

    public static void say(Node node, String text) {
        if (!text.equals(node.getAccessibleText())) {
            node.setAccessibleText(text);
            node.notifyAccessibleAttributeChanged(AccessibleAttribute.TEXT);
        }
    }

    /**
     * Makes the node a stop for the Tab key, at which its text is read. On Windows a change is announced as a new
     * value, which only a field has.
     */
    public static void makeStop(Node node) {
        node.setFocusTraversable(true);
        node.setAccessibleRole(HostSystem.WINDOWS ? AccessibleRole.TEXT_FIELD : AccessibleRole.TEXT);
    }
}
