package mastermind.ui.panel;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import mastermind.presenter.panel.Offer;
import mastermind.presenter.state.Palette;
import mastermind.rules.Code;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.PegStrip;
import mastermind.ui.parts.Spoken;
import mastermind.wording.Words;

/** A guess, perhaps with a name before it and a button after. A few words follow, on the next line if there is no room. */
final class OfferView extends FlowPane {
    private final String name;
    private final PegStrip code;
    private final Label note = Controls.paragraph("", "muted");
    private final HBox line = Controls.line();
    private Optional<Button> use = Optional.empty();
    private Optional<Code> offered = Optional.empty();

    /** The name is only spoken, unless it is {@link #labelled}. */
    OfferView(String id, String name, PegContext pegs) {
        this.name = name;
        getStyleClass().addAll("flow", "offer");
        code = PegStrip.inText(pegs, List.of());
        code.setId(id);
        line.getChildren().add(code);
        List.of(line, note)
                .forEach(part -> part.maxWidthProperty().bind(widthProperty().subtract(1)));
        setMinWidth(0);
        getChildren().addAll(line, note);
    }

    OfferView labelled() {
        getChildren().add(0, Controls.label(name, "muted", "guess-name"));
        return this;
    }

    OfferView usedBy(Consumer<Code> action) {
        use = Optional.of(Controls.small(
                Controls.button("use-" + code.getId(), Words.text("panel.use"), () -> offered.ifPresent(action))));
        use.ifPresent(line.getChildren()::add);
        return this;
    }

    /** Returns what a screen reader should say of it. */
    String show(Optional<Offer> offer, boolean usable) {
        Controls.showIf(this, offer.isPresent());
        offered = offer.flatMap(Offer::code);
        offer.ifPresent(shown -> {
            code.show(shown.pegs());
            Controls.say(note, shown.note());
            use.ifPresent(button -> {
                button.setDisable(!usable || offered.isEmpty());
                Spoken.say(button, Words.text("panel.useSpoken", name, Palette.spoken(shown.pegs())));
            });
        });
        return offer.filter(shown -> offered.isPresent())
                .map(shown -> Words.text("panel.offerSpoken", name, Palette.spoken(shown.pegs()), shown.note()))
                .orElse("");
    }
}
