package mastermind.ui.panel;

import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import mastermind.presenter.board.DraftPresenter;
import mastermind.presenter.panel.HintState;
import mastermind.presenter.state.Palette;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.PegStrip;
import mastermind.ui.parts.Spoken;
import mastermind.wording.Words;

/** A code to try, with a button that puts it in the entry row. */
final class OfferView extends VBox {
    private final String name;

    private final PegStrip code;
    private final Button use;
    private final Label why = Controls.paragraph("", "muted");
    private final Tooltip method = new Tooltip();
    private final DraftPresenter draft;

    OfferView(String id, String name, PegContext pegs, DraftPresenter draft) {
        this.name = name;
        this.draft = draft;
        getStyleClass().add("offer");

        code = Controls.styled(PegStrip.inText(pegs, List.of()), "large");
        code.setId(id);

        setMinWidth(0);
        use = Controls.small(Controls.button("use-" + id, Words.text("panel.use")));
        getChildren().addAll(Controls.line(code, use), why);
    }

    /** Returns what a screen reader should say of it. */
    String show(Optional<HintState.Offer> offer, boolean usable) {
        Controls.showIf(this, offer.isPresent());

        offer.ifPresent(shown -> {
            code.show(shown.pegs());
            Controls.say(why, shown.why());
            method.setText(shown.method());
            why.setTooltip(shown.method().isEmpty() ? null : method);
            use.setDisable(!usable || shown.code().isEmpty());
            use.setOnAction(event -> shown.code().ifPresent(draft::use));
            Spoken.say(use, Words.text("panel.useSpoken", name, Palette.spoken(shown.pegs())));
        });
        return offer.filter(shown -> shown.code().isPresent())
                .map(shown -> Words.text("panel.offerSpoken", name, Palette.spoken(shown.pegs()), shown.why()))
                .orElse("");
    }
}
