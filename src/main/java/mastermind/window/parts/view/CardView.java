package mastermind.window.parts.view;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import mastermind.window.parts.Card;
import mastermind.window.parts.Part;
import mastermind.window.parts.Tone;

/**
 * This node draws any card. Its head and its foot stay where they are, and only its body scrolls. The links of its foot
 * stand on a line of their own.
 */
public final class CardView extends VBox {
    private final PartsView parts;
    private final HBox head = Controls.styled(new HBox(), "line card-head");
    private final VBox body = Controls.styled(new VBox(), "column");
    private final FlowPane foot = Controls.styled(new FlowPane(), "flow");
    private final FlowPane links = Controls.styled(new FlowPane(), "flow");

    /** Unlike a plain scroll pane, this one asks for the height that its wrapped text needs. */
    private final ScrollPane scroll = new ScrollPane(body) {
        @Override
        public Orientation getContentBias() {
            return Orientation.HORIZONTAL;
        }

        @Override
        protected double computePrefHeight(double width) {
            return Math.ceil(body.prefHeight(width)) + 1;
        }
    };

    public CardView(PartsView parts) {
        this.parts = parts;
        getStyleClass().addAll("card", "column");
        body.setMinWidth(0);
        setMinWidth(0);
        Stream.of(head, foot, links).forEach(part -> part.setMinHeight(USE_PREF_SIZE));
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroll.setMinSize(0, 0);
        setVgrow(scroll, Priority.ALWAYS);
        getChildren().addAll(head, scroll, foot, links);
        Spoken.makeStop(this);
        setOnKeyPressed(event -> {
            if (event.getTarget().equals(this) && (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN)) {
                double step = head.getHeight() / Math.max(1, body.getHeight() - scroll.getHeight());
                scroll.setVvalue(scroll.getVvalue() + (event.getCode() == KeyCode.UP ? -step : step));
                event.consume();
            }
        });
    }

    /** Makes the pane show these cards. A card that was there before keeps its view. */
    public static void fill(Pane pane, List<Card> cards, PartsView parts) {
        List<Node> nodes = pane.getChildren();
        nodes.removeIf(node -> cards.stream().noneMatch(card -> card.id().equals(node.getId())));
        for (int at = 0; at < cards.size(); at++) {
            if (at == nodes.size() || !cards.get(at).id().equals(nodes.get(at).getId())) {
                nodes.add(at, new CardView(parts));
            }
            ((CardView) nodes.get(at)).show(cards.get(at));
        }
    }

    public void show(Card card) {
        setId(card.id());
        Controls.mark(this, Tone.values(), Set.of(card.tone()));
        Map<Boolean, List<Part>> byLink =
                card.foot().stream().collect(Collectors.partitioningBy(part -> part.hasStyle(Part.Button.LINK)));
        Map.of(
                        head,
                        card.head(),
                        body,
                        card.body(),
                        foot,
                        byLink.getOrDefault(false, List.of()),
                        links,
                        byLink.getOrDefault(true, List.of()))
                .forEach((pane, shown) -> {
                    parts.fill(pane, shown, card.palette());
                    Controls.showIf(pane, !shown.isEmpty());
                });
        Controls.showIf(scroll, !card.body().isEmpty());
        Spoken.say(this, card.spoken());
    }

    /** Presses the card's main button, if it has one. */
    public void pressMain() {
        if (lookup("." + Part.Button.MAIN) instanceof Button main) {
            main.fire();
        }
    }
}
