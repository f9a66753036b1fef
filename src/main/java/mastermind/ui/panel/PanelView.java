package mastermind.ui.panel;

import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import mastermind.presenter.Presenters;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;
import mastermind.wording.Words;
import org.jspecify.annotations.Nullable;

/** The verdict, which stays in view, above everything else that is known, which scrolls. */
public final class PanelView extends VBox {
    private final VerdictView verdict;
    private final OverviewView overview;
    private final Pane overviewPlace = new StackPane();

    /** {@code onChosen} hears of each button that has done its work, after which the keyboard should play on. */
    public PanelView(Presenters presenters, PegContext pegs, Runnable onChosen) {
        getStyleClass().add("panel");
        verdict = new VerdictView(presenters.verdict, onChosen);
        overview = new OverviewView(presenters.hints);
        ScrollPane scroll = new ScrollPane(Controls.styled(
                new VBox(
                        new ExplanationView(presenters.explanation, onChosen),
                        new HintsView(presenters, pegs, widthProperty(), onChosen),
                        new KnowledgeView(presenters.hints, pegs, widthProperty()),
                        overviewPlace),
                "cards"));
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroll.setFocusTraversable(true);
        scroll.setAccessibleText(Words.text("panel.spoken"));
        setVgrow(scroll, Priority.ALWAYS);
        getChildren().addAll(verdict, scroll);
        sceneProperty().flatMap(Scene::focusOwnerProperty).addListener((owner, before, node) -> reveal(scroll, node));
    }

    public void focusVerdict() {
        verdict.requestFocus();
    }

    /** Puts the overview in a place outside the panel, or without one among the other cards. */
    public void placeOverview(Optional<Pane> place) {
        Controls.moveInto(place.orElse(overviewPlace), overview);
        Controls.showIf(overviewPlace, place.isEmpty());
    }

    /** Tab may reach a button that is scrolled out of sight. */
    private static void reveal(ScrollPane scroll, @Nullable Node node) {
        Node content = scroll.getContent();
        if (node == null || !content.isFocusWithin() || !node.isFocusVisible()) {
            return;
        }
        double viewport = scroll.getViewportBounds().getHeight();
        double hidden = content.getLayoutBounds().getHeight() - viewport;
        double middle = content.sceneToLocal(node.localToScene(0, 0)).getY() - viewport / 2;
        scroll.setVvalue(hidden <= 0 ? 0 : Math.max(0, Math.min(1, middle / hidden)));
    }
}
