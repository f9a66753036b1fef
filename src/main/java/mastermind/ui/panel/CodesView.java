package mastermind.ui.panel;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import mastermind.presenter.panel.Offer;
import mastermind.presenter.state.Palette;
import mastermind.rules.Code;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.PegStrip;
import mastermind.ui.parts.Spoken;
import mastermind.wording.Words;

/** Codes side by side, each a button that puts it in the entry row. */
final class CodesView extends FlowPane {
    private final PegContext pegs;
    private final Consumer<Code> use;
    private List<Offer> listed = List.of();

    CodesView(PegContext pegs, Consumer<Code> use) {
        this.pegs = pegs;
        this.use = use;
        setId("codes");
        getStyleClass().add("flow");
    }

    void show(List<Offer> codes) {
        if (!codes.equals(listed)) {
            listed = codes;
            getChildren().setAll(codes.stream().map(this::button).toList());
        }
    }

    private Button button(Offer offer) {
        Button button = Controls.styled(new Button("", PegStrip.inText(pegs, offer.pegs())), "listed-code");
        button.maxWidthProperty().bind(widthProperty().subtract(1));
        button.setOnAction(event -> offer.code().ifPresent(use));
        Spoken.say(button, Words.text("panel.useSpoken", Words.text("panel.aCode"), Palette.spoken(offer.pegs())));
        return button;
    }
}
