package mastermind.ui.parts;

import java.util.Arrays;
import java.util.Set;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import mastermind.wording.Words;

/** Plain controls, made the same way everywhere. Their text is never read for mnemonics, since it may be the player's. */
public final class Controls {
    private Controls() {}

    public static Button button(String id, String text, Runnable... actions) {
        Button button = new Button(text);
        button.setId(id);
        button.setMnemonicParsing(false);
        button.setOnAction(event -> Arrays.stream(actions).forEach(Runnable::run));
        return button;
    }

    public static Button small(Button button) {
        button.getStyleClass().add("small");
        button.setMinWidth(Region.USE_PREF_SIZE);
        return button;
    }

    public static MenuItem menuItem(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    public static Label label(String text, String... styles) {
        return styled(new Label(text), styles);
    }

    /** Text that wraps, and is never cut short. */
    public static Label paragraph(String text, String... styles) {
        Label label = label(text, styles);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** Sets the text, and takes the label out of the layout while it is empty. */
    public static void say(Label label, String text) {
        label.setText(text);
        showIf(label, !text.isEmpty());
    }

    public static HBox line(Node... nodes) {
        return styled(new HBox(nodes), "line");
    }

    public static VBox column(Node... nodes) {
        return styled(new VBox(nodes), "column");
    }

    public static FlowPane flow(Node... nodes) {
        return styled(new FlowPane(nodes), "flow");
    }

    public static Region spring() {
        Region spring = new Region();
        HBox.setHgrow(spring, Priority.ALWAYS);
        return spring;
    }

    public static <T extends Node> T styled(T node, String... styles) {
        node.getStyleClass().addAll(styles);
        return node;
    }

    /** Makes the node the pane's child, which takes it from any other. */
    public static void moveInto(Pane pane, Node node) {
        if (!pane.equals(node.getParent())) {
            pane.getChildren().add(node);
        }
    }

    public static void showIf(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** Turns on the pseudo-class of each chosen constant, and off those of the others: SET_ASIDE is {@code :set-aside}. */
    public static <E extends Enum<E>> void mark(Node node, E[] all, Set<E> chosen) {
        for (E constant : all) {
            node.pseudoClassStateChanged(PseudoClass.getPseudoClass(Words.id(constant)), chosen.contains(constant));
        }
    }
}
