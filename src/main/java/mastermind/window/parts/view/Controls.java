package mastermind.window.parts.view;

import java.util.Set;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import mastermind.window.parts.HostSystem;
import mastermind.wording.Words;
import org.kordamp.ikonli.Ikon;

/** This class makes, styles and places plain controls in the same way everywhere. */
public final class Controls {
    private Controls() {}

    /** Returns an icon as text, so that it grows with the window. Ikonli's own node takes a size only in pixels. */
    public static Text icon(Ikon icon) {
        return styled(new Text(Character.toString(icon.getCode())), "icon");
    }

    /**
     * Makes the button show only an icon. The message under the key becomes its tooltip, and is what a screen reader
     * says.
     */
    public static <T extends ButtonBase> T iconic(T button, Ikon icon, String key) {
        button.setGraphic(icon(icon));
        tip(button, () -> Words.text(key));
        Spoken.say(button, Words.text(key));
        return styled(button, "iconic");
    }

    /** A tooltip is a window of its own, so it is made only when the pointer comes. */
    public static void tip(Control control, Supplier<String> text) {
        control.addEventHandler(MouseEvent.MOUSE_ENTERED, event -> {
            if (control.getTooltip() == null) {
                control.setTooltip(new Tooltip());
            }
            control.getTooltip().setText(text.get());
        });
    }

    /** On macOS a click with Control arrives as the primary button, and means a right click. */
    public static boolean isRightClick(MouseEvent event) {
        return event.getButton() == MouseButton.SECONDARY || (HostSystem.MAC && event.isControlDown());
    }

    public static Label label(String text, String styles) {
        return styled(new Label(text), styles);
    }

    /** Returns a label that wraps, and is never cut short. */
    public static Label paragraph(String text) {
        Label label = new Label(text);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** Gives the node some classes of the style sheet, which are separated by spaces. */
    public static <T extends Node> T styled(T node, String styles) {
        node.getStyleClass().addAll(styles.split(" "));
        return node;
    }

    /** Gives the node an id that a selector can name. */
    static <T extends Node> T named(T node, String id) {
        node.setId(id.replace('.', '-'));
        return node;
    }

    public static void showIf(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    public static void mark(Node node, String pseudoClass, boolean on) {
        node.pseudoClassStateChanged(PseudoClass.getPseudoClass(pseudoClass), on);
    }

    /** Places a node on whole pixels, where it is drawn sharply and fast. */
    public static void place(Node node, double x, double y, double width, double height) {
        node.resizeRelocate(
                Math.rint(x), Math.rint(y), Math.rint(x + width) - Math.rint(x), Math.rint(y + height) - Math.rint(y));
    }

    /**
     * Turns on the pseudo-class of each chosen constant, and off those of the others: SET_ASIDE is {@code :set-aside}.
     */
    public static <E extends Enum<E>> void mark(Node node, E[] all, Set<E> chosen) {
        for (E constant : all) {
            mark(node, Words.id(constant), chosen.contains(constant));
        }
    }
}
