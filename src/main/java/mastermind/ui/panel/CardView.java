package mastermind.ui.panel;

import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import mastermind.presenter.panel.Card;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.ShrinkToFit;
import mastermind.ui.parts.Spoken;
import mastermind.wording.Words;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** A card of the panel. Its head and its buttons stay where they are, and only its body scrolls. */
abstract class CardView<T extends Card> extends VBox {
    final Label title = Controls.label("", "card-title");
    final HBox head = Controls.styled(Controls.line(), "card-head");
    final VBox body = Controls.column();
    final FlowPane foot = Controls.flow();

    /** While its fold is open, a card has the room of the tabs too. */
    final BooleanProperty unfolded = new SimpleBooleanProperty();

    private final Class<T> type;
    private final ScrollPane scroll = scrolling(body);

    CardView(String id, Class<T> type) {
        this.type = type;
        setId(id);
        getStyleClass().addAll("card", "column");
        ShrinkToFit titleRoom = new ShrinkToFit(title);
        HBox.setHgrow(titleRoom, Priority.ALWAYS);
        head.getChildren().add(titleRoom);

        setVgrow(scroll, Priority.ALWAYS);
        foot.managedProperty().bind(Bindings.isNotEmpty(foot.getChildren()));
        foot.setMinHeight(USE_PREF_SIZE);
        getChildren().addAll(head, scroll, foot);
        Spoken.makeStop(this);
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
                double hidden = Math.max(1, body.getHeight() - scroll.getHeight());
                scroll.setVvalue(
                        scroll.getVvalue() + (event.getCode() == KeyCode.UP ? -1 : 1) * head.getHeight() / hidden);
                event.consume();
            }
        });
    }

    abstract void show(T card);

    final void draw(Card card) {
        show(type.cast(card));
    }

    static ScrollPane scrolling(Region content) {
        content.setMinWidth(0);
        ScrollPane scroll = new ScrollPane(content);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroll.setMinSize(0, 0);
        scroll.setPrefSize(0, 0);
        return scroll;
    }

    /** Adds a button to the head that turns to another page of the card, and keeps the focus. */
    final Button addPager(String id, Ikon icon, String name, Runnable action) {
        Button button = Controls.styled(
                Controls.iconic(Controls.button(id, "", action), icon, name), "flat", PanelView.KEEPS_FOCUS);
        head.getChildren().add(button);
        return button;
    }

    final void addCloser(Runnable action) {
        head.getChildren()
                .add(Controls.styled(
                        Controls.iconic(
                                Controls.button("close-" + getId(), "", action), Feather.X, Words.text("hint.close")),
                        "flat"));
    }

    final void scrollToTop() {
        scroll.setVvalue(0);
    }

    final void speak(String... sentences) {
        Spoken.say(this, Words.sentences(title.getText() + ".", Words.sentences(sentences)));
    }

    final void fillHeight() {
        scroll.setFitToHeight(true);
    }
}
