package mastermind.ui.panel;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import mastermind.presenter.panel.HintState;
import mastermind.presenter.state.Face;
import mastermind.presenter.state.Palette;
import mastermind.rules.Code;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.PegSize;
import mastermind.ui.parts.PegStrip;
import mastermind.wording.Words;

/** A suggested code, with the button that puts it in the entry row. */
final class OfferView extends VBox {
    private static final double PEG_HEIGHT = 32;
    private static final double GAP = 6;
    private static final int MOST_ON_A_LINE = 10;

    private final String title;
    private final PegStrip strip;
    private final PegStrip overflow;
    private final Button use;
    private final Label why = Controls.paragraph("", "muted");
    private Optional<Code> code = Optional.empty();

    OfferView(String id, String title, PegContext pegs, Consumer<Code> onUse) {
        this.title = title;
        getStyleClass().add("offer");
        strip = new PegStrip(pegs, (peg, slot) -> pegs.makeDraggable(peg));
        overflow = new PegStrip(pegs, (peg, slot) -> pegs.makeDraggable(peg));
        strip.setId(id);
        use = Controls.small(Controls.button("use-" + id, Words.text("panel.use"), () -> code.ifPresent(onUse)));
        getChildren()
                .addAll(Controls.line(Controls.label(title, "heading"), Controls.spring(), use), strip, overflow, why);
    }

    void show(Optional<HintState.Offer> offer, boolean usable, double width) {
        Controls.showIf(this, offer.isPresent());
        code = offer.flatMap(HintState.Offer::code);
        use.setDisable(!usable || code.isEmpty());
        offer.ifPresent(shown -> {
            showPegs(shown.pegs(), width);
            Controls.say(why, shown.why());
            use.setAccessibleText(Words.text("panel.useSpoken", title, Palette.spoken(shown.pegs())));
        });
    }

    private void showPegs(List<Face> faces, double width) {
        int first = faces.size() > MOST_ON_A_LINE ? (faces.size() + 1) / 2 : faces.size();
        PegSize size = PegSize.natural(faces, PEG_HEIGHT).withGap(GAP).within(first, width);
        strip.show(faces.subList(0, first), size);
        overflow.show(faces.subList(first, faces.size()), size);
        Controls.showIf(overflow, first < faces.size());
    }
}
