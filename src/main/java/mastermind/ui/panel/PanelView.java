package mastermind.ui.panel;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import mastermind.presenter.Presenters;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.KeyPegs;
import mastermind.ui.parts.Pegs;
import mastermind.wording.Words;
import org.jspecify.annotations.Nullable;

/** The verdict, which stays in view, above everything else that is known, which scrolls. */
public final class PanelView extends VBox {
    public PanelView(Presenters presenters, Pegs pegs, Runnable focusEntry) {
        getStyleClass().add("panel");
        CountChart chart = new CountChart();
        KnowledgeView knowledge = new KnowledgeView(pegs, prefWidthProperty());
        Label guide = Controls.paragraph(Words.text("panel.guide"), "muted");
        presenters.hints.state.watch(hints -> {
            chart.show(hints.chart());
            knowledge.show(hints.grid());
        });
        VBox legend = Controls.styled(
                Controls.column(
                        Controls.label(Words.text("panel.feedback"), "heading"), legend(true), legend(false), guide),
                "card");
        presenters.hints.state.watch(hints ->
                Controls.showIf(legend, hints.chart().isEmpty() && hints.grid().isEmpty()));
        VBox cards = Controls.styled(
                new VBox(
                        new ExplanationView(presenters.explanation, focusEntry),
                        new HintsView(presenters, pegs, prefWidthProperty(), focusEntry),
                        chart,
                        knowledge,
                        legend),
                "cards");
        ScrollPane scroll = new ScrollPane(cards);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroll.setFocusTraversable(true);
        scroll.setAccessibleText(Words.text("panel.spoken"));
        setVgrow(scroll, Priority.ALWAYS);
        getChildren().addAll(new VerdictView(presenters.verdict, focusEntry), scroll);
        sceneProperty()
                .addListener((property, old, scene) ->
                        scene.focusOwnerProperty().addListener((owner, before, node) -> reveal(scroll, node)));
    }

    private static Label legend(boolean black) {
        Label label = Controls.paragraph(Words.text(black ? "entry.blackTip" : "entry.whiteTip"));
        label.setGraphic(KeyPegs.key(black));
        return label;
    }

    /** Tab may reach a button that is scrolled out of sight. */
    private static void reveal(ScrollPane scroll, @Nullable Node node) {
        Node content = scroll.getContent();
        if (node == null || !content.isFocusWithin() || !node.isFocusVisible()) {
            return;
        }
        double hidden = content.getLayoutBounds().getHeight()
                - scroll.getViewportBounds().getHeight();
        double middle = content.sceneToLocal(node.localToScene(0, 0)).getY()
                - scroll.getViewportBounds().getHeight() / 2;
        scroll.setVvalue(hidden <= 0 ? 0 : Math.max(0, Math.min(1, middle / hidden)));
    }
}
