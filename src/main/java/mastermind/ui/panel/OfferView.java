package mastermind.ui.panel;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import mastermind.presenter.panel.HintState;
import mastermind.presenter.state.Faces;
import mastermind.rules.Code;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegStrip;
import mastermind.ui.parts.Pegs;
import mastermind.wording.Words;

/** A suggested code, with the button that puts it in the entry row. */
final class OfferView extends VBox {
    private final String title;
    private final PegStrip strip;
    private final Button use;
    private final Label why = Controls.paragraph("", "muted");
    private Optional<Code> code = Optional.empty();

    OfferView(String id, String title, Pegs pegs, Consumer<Code> onUse) {
        this.title = title;
        getStyleClass().add("offer");
        strip = new PegStrip(pegs, (peg, slot) -> pegs.makeDraggable(peg));
        strip.setId(id);
        use = Controls.small(Controls.button("use-" + id, Words.text("panel.use"), () -> code.ifPresent(onUse)));
        getChildren().addAll(Controls.line(Controls.label(title, "heading"), Controls.spring(), use), strip, why);
    }

    void show(Optional<HintState.Offer> offer, boolean usable, double width) {
        Controls.showIf(this, offer.isPresent());
        code = offer.flatMap(HintState.Offer::code);
        use.setDisable(!usable || code.isEmpty());
        offer.ifPresent(shown -> {
            strip.show(shown.pegs(), PegStrip.sizeToFit(shown.pegs().size(), width, 32));
            Controls.say(why, shown.why());
            use.setAccessibleText(Words.text("panel.useSpoken", title, Faces.spoken(shown.pegs())));
        });
    }
}
