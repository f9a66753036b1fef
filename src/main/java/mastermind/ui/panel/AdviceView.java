package mastermind.ui.panel;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import mastermind.presenter.panel.Advice;
import mastermind.presenter.state.Sentence;
import mastermind.rules.Code;
import mastermind.ui.parts.ChanceBar;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.SentenceView;
import mastermind.wording.Words;

/** One guess, large, with its reason and its chance to win in time. */
final class AdviceView extends VBox {
    private final OfferView offer;
    private final SentenceView reason;
    private final ChanceBar bar = new ChanceBar();
    private final Label chance = Controls.paragraph("", "strong");
    private final HBox chanceLine = Controls.line(bar, chance);

    AdviceView(String id, PegContext pegs, Consumer<Code> use) {
        getStyleClass().addAll("column", "advice");
        offer = new OfferView(id, Words.text("panel.best"), pegs).usedBy(use);
        reason = new SentenceView(pegs, Sentence.NONE);
        chance.setId(id + "-chance");
        getChildren().addAll(offer, reason, chanceLine);
    }

    /** Returns what a screen reader should say of it. */
    String show(Optional<Advice> advice, boolean usable) {
        Controls.showIf(this, advice.isPresent());
        return advice.map(shown -> {
                    reason.show(shown.reason());
                    chance.setText(shown.chance());
                    Controls.showIf(chanceLine, !shown.chance().isEmpty());
                    Controls.showIf(bar, shown.bar().isPresent());
                    shown.bar().ifPresent(bar::show);
                    return Words.sentences(
                            offer.show(Optional.of(shown.offer()), usable),
                            shown.reason().spoken(),
                            shown.chance());
                })
                .orElse("");
    }
}
