package mastermind.ui.parts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import mastermind.presenter.state.Choice;
import mastermind.wording.Words;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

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

    /** An icon as text, so that it grows with the window. Ikonli's own node takes a size only in pixels. */
    public static Text icon(Ikon icon) {
        return styled(new Text(Character.toString(icon.getCode())), "icon");
    }

    /** A button that shows only an icon. Its name is its tooltip, and what is spoken. */
    public static <T extends ButtonBase> T iconic(T button, Ikon icon, String name) {
        button.setGraphic(icon(icon));
        tip(button, name);
        Spoken.say(button, name);
        return styled(button, "iconic");
    }

    /** A tooltip is a window of its own, so it is made only when the pointer comes. */
    public static void tip(Control control, String text) {
        control.addEventHandler(MouseEvent.MOUSE_ENTERED, event -> {
            if (control.getTooltip() == null) {
                control.setTooltip(new Tooltip(text));
            }
        });
    }

    public static Button small(Button button) {
        button.getStyleClass().add("small");
        button.setMinWidth(Region.USE_PREF_SIZE);
        return button;
    }

    /** A button that shows and hides what is under it. */
    public static Button fold(String id, String text, BooleanProperty open) {
        Button fold = styled(small(button(id, text, () -> open.set(!open.get()))), "flat", "fold");
        fold.graphicProperty().bind(open.map(shown -> icon(shown ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT)));
        return fold;
    }

    public static MenuItem menuItem(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    /** The presenter says which is ticked, not the click. */
    public static <T> List<MenuItem> choiceItems(List<Choice<T>> choices, Consumer<T> choose) {
        List<MenuItem> items = new ArrayList<>();
        for (Choice<T> choice : choices) {
            CheckMenuItem item = new CheckMenuItem(choice.label());
            item.setMnemonicParsing(false);
            item.setSelected(choice.selected());
            item.setOnAction(event -> {
                item.setSelected(choice.selected());
                choose.accept(choice.value());
            });
            items.add(item);
        }
        return items;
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

    public static <T extends Node> T styled(T node, String... styles) {
        node.getStyleClass().addAll(styles);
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

    /** Turns on the pseudo-class of each chosen constant, and off those of the others: SET_ASIDE is {@code :set-aside}. */
    public static <E extends Enum<E>> void mark(Node node, E[] all, Set<E> chosen) {
        for (E constant : all) {
            mark(node, Words.id(constant), chosen.contains(constant));
        }
    }
}
