package mastermind.ui.panel;

import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import mastermind.presenter.Presenters;
import mastermind.presenter.panel.HintState;
import mastermind.rules.Code;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;
import mastermind.wording.Words;

/** The codes left, a deduction, the smallest code and the best guess. */
final class HintsView extends VBox {
    /** What the card and the panel take from the panel's width. */
    private static final double MARGINS = 40;

    HintsView(Presenters presenters, PegContext pegs, ReadOnlyDoubleProperty panelWidth, Runnable onChosen) {
        getStyleClass().addAll("column", "card");
        Label count = Controls.paragraph("");
        Label deduction = Controls.paragraph("");
        count.setId("count");
        deduction.setId("deduction");
        Consumer<Code> use = code -> {
            presenters.draft.use(code);
            onChosen.run();
        };
        OfferView smallest = new OfferView("smallest", Words.text("panel.smallest"), pegs, use);
        OfferView best = new OfferView("best", Words.text("panel.best"), pegs, use);
        getChildren().addAll(smallest, best, count, deduction);
        Consumer<HintState> show = hints -> {
            Controls.say(count, hints.count());
            Controls.say(deduction, hints.deduction());
            smallest.show(hints.smallest(), hints.usable(), panelWidth.get() - MARGINS);
            best.show(hints.best(), hints.usable(), panelWidth.get() - MARGINS);
            Controls.showIf(this, getChildren().stream().anyMatch(Node::isVisible));
        };
        presenters.hints.state.watch(show);
        panelWidth.addListener((property, old, width) -> show.accept(presenters.hints.state.get()));
    }
}
