package mastermind.window.parts.view;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import mastermind.window.parts.Palette;
import mastermind.window.parts.Part;
import mastermind.window.parts.Sentence;
import mastermind.wording.Words;

/**
 * This class draws any part. A part that has not changed keeps its node, and so the focus and its place under the
 * pointer. Each node holds its latest part as its user data.
 */
public final class PartsView {
    private static final String KEY = "part-key";
    private static final double WHOLE_WIDTH = 100;

    // These heights are in ems.
    private static final double LOWEST_PILLAR = 0.2;
    private static final double TALLEST_PILLAR = 3.4;

    private final PegContext pegs;
    private final Consumer<Part.Button> press;
    private final Runnable onTyped;
    private Palette palette = new Palette(List.of());

    /** {@code onTyped} hears that a field has taken a new value, so that the screen must be written again. */
    public PartsView(PegContext pegs, Consumer<Part.Button> press, Runnable onTyped) {
        this.pegs = pegs;
        this.press = press;
        this.onTyped = onTyped;
    }

    /** Makes the pane show these parts, whose pegs are those of the palette. */
    public void fill(Pane pane, List<Part> parts, Palette colours) {
        palette = colours;
        List<Node> nodes = pane.getChildren();
        nodes.subList(Math.min(parts.size(), nodes.size()), nodes.size()).clear();
        for (int at = 0; at < parts.size(); at++) {
            Part part = parts.get(at);
            Object key = List.of(part.key(), palette.sentence(part.label()));
            if (at == nodes.size()) {
                nodes.add(create(part));
            } else if (!key.equals(nodes.get(at).getProperties().get(KEY))) {
                nodes.set(at, create(part));
            }
            nodes.get(at).getProperties().put(KEY, key);
            update(nodes.get(at), part);
        }
    }

    /** Makes a menu show these parts. An item that has not changed stays, so that an open menu does not flicker. */
    public void fill(List<MenuItem> items, List<Part> parts, Consumer<Part.Button> pressed) {
        items.subList(Math.min(parts.size(), items.size()), items.size()).clear();
        for (int at = 0; at < parts.size(); at++) {
            Part part = parts.get(at);
            Object key = List.of(
                    part.key(),
                    palette.sentence(part.label()),
                    part instanceof Part.Button button && button.state() == Part.Button.State.TICKED);
            if (at == items.size() || !key.equals(items.get(at).getUserData())) {
                // The later items go first. One that left after its twin had come would take their shortcut with it.
                items.subList(at, items.size()).clear();
                items.add(item(part, pressed));
            }
            items.get(at).setUserData(key);
            items.get(at)
                    .setDisable(
                            part instanceof Part.Button button
                                    ? button.state() == Part.Button.State.DISABLED
                                    : part.parts().isEmpty());
            if (items.get(at) instanceof Menu inner) {
                fill(inner.getItems(), part.parts(), pressed);
            }
        }
    }

    /** Opens a menu of buttons that no screen holds, such as those of a row. Each runs its own action. */
    public void popUp(List<Part> buttons, Node anchor) {
        ContextMenu menu = new ContextMenu();
        fill(menu.getItems(), buttons, button -> button.action().run());
        menu.show(anchor, Side.BOTTOM, 0, 0);
    }

    private MenuItem item(Part part, Consumer<Part.Button> pressed) {
        if (!(part instanceof Part.Button button)) {
            return part instanceof Part.Menu menu ? new Menu(menu.title()) : new SeparatorMenuItem();
        }
        Sentence label = palette.sentence(button.label());
        CheckMenuItem ticked = new CheckMenuItem();
        MenuItem item = button.state() == Part.Button.State.TICKED
                ? ticked
                : label.hasPegs() ? new CustomMenuItem(new SentenceView(pegs, label)) : new MenuItem();
        item.setText(label.spoken());
        item.setMnemonicParsing(false);
        item.setAccelerator(button.keys().isEmpty() ? null : KeyCombination.valueOf(button.keys()));
        // A click toggles the tick, so it is set again. Only the screen decides what is ticked.
        ticked.setSelected(true);
        item.setOnAction(event -> {
            ticked.setSelected(true);
            pressed.accept(button);
        });
        return item;
    }

    private Node create(Part part) {
        if (part instanceof Part.Text text) {
            Sentence sentence = palette.sentence(text.label());
            return Controls.styled(
                    sentence.hasPegs() ? new SentenceView(pegs, sentence) : Controls.paragraph(text.label()),
                    text.style());
        } else if (part instanceof Part.Group group) {
            return Controls.styled(
                    switch (group.layout()) {
                        case LINE -> new HBox();
                        case FLOW -> new FlowPane();
                        case COLUMN -> new VBox();
                    },
                    Words.id(group.layout()) + " " + group.style());
        } else if (part instanceof Part.Table table) {
            return table(table);
        } else if (part instanceof Part.Button button) {
            return button(button);
        } else if (part instanceof Part.Field field) {
            return FieldViews.create(field, onTyped);
        } else if (part instanceof Part.Keys keys) {
            return KeyPegs.inCard(keys.feedback(), keys.slots());
        } else if (part instanceof Part.Bar bar) {
            return new ChanceBar().show(bar.share());
        } else if (part instanceof Part.Pillar pillar) {
            Region column = Controls.styled(new Region(), pillar.lit() ? "pillar lit" : "pillar");
            column.setStyle("-fx-pref-height: "
                    + (Math.signum(pillar.share()) * LOWEST_PILLAR + pillar.share() * TALLEST_PILLAR) + "em");
            return column;
        } else if (part instanceof Part.Curve curve) {
            return new CurveView(curve.values());
        } else if (part instanceof Part.Scored scored) {
            return new ScoringView(pegs, scored.diagram());
        } else if (part instanceof Part.Compared compared) {
            return new ExampleView(pegs, compared.example());
        }
        MenuButton menu = Controls.named(new MenuButton(), ((Part.Menu) part).id());
        menu.setMnemonicParsing(false);
        menu.setMinWidth(Region.USE_PREF_SIZE);
        return menu;
    }

    private void update(Node node, Part part) {
        if (part instanceof Part.Field field) {
            FieldViews.update(node, field);
        } else if (part instanceof Part.Button button) {
            node.setDisable(button.state() == Part.Button.State.DISABLED);
            Controls.mark(node, "ticked", button.state() == Part.Button.State.TICKED);
        } else if (part instanceof Part.Menu menu) {
            ((MenuButton) node).setText(menu.title());
            fill(((MenuButton) node).getItems(), menu.parts(), press);
        } else if (part instanceof Part.Group || part instanceof Part.Table) {
            fill((Pane) node, part.parts(), palette);
            List<Node> cells = ((Pane) node).getChildren();
            for (int at = 0; at < cells.size() && part instanceof Part.Table table; at++) {
                GridPane.setConstraints(cells.get(at), at % table.columns(), at / table.columns());
            }
        }
        // In a line, the room that is left goes to the parts that the style sheet lets grow.
        HBox.setHgrow(node, part instanceof Part.Menu ? Priority.NEVER : Priority.SOMETIMES);
        node.setUserData(part);
    }

    private static Node table(Part.Table table) {
        GridPane grid = Controls.styled(new GridPane(), "grid " + table.style());
        for (int column = 0; column < table.columns(); column++) {
            ColumnConstraints width = new ColumnConstraints();
            width.setPercentWidth(table.even() ? WHOLE_WIDTH / table.columns() : -1);
            width.setHgrow(column == 1 && table.style().equals("form") ? Priority.ALWAYS : Priority.NEVER);
            grid.getColumnConstraints().add(width);
        }
        return grid;
    }

    /** A button with a picture shows only that, and its label is its tooltip. */
    private Node button(Part.Button part) {
        Sentence label = palette.sentence(part.label());
        Button button = Controls.styled(Controls.named(new Button(label.spoken()), part.id()), part.style());
        button.setMnemonicParsing(false);
        button.setMinSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        button.setOnAction(event -> press.accept(part));
        part.picture().ifPresent(picture -> Controls.tip(button, label::spoken));
        part.picture()
                .map(this::create)
                .or(() -> Optional.of(label).filter(Sentence::hasPegs).map(shown -> new SentenceView(pegs, shown)))
                .ifPresent(picture -> {
                    button.setGraphic(picture);
                    button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
                });
        return button;
    }
}
