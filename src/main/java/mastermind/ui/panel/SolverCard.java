package mastermind.ui.panel;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javafx.scene.control.Label;
import mastermind.presenter.Presenters;
import mastermind.presenter.panel.SolverPresenter;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;
import mastermind.wording.Words;

/** The smallest code, and the few best guesses. Those that come later are added below, so that no button moves. */
final class SolverCard extends CardView<SolverPresenter.Guesses> {
    private final List<OfferView> offers = new ArrayList<>();
    private final Label remark = Controls.paragraph("", "muted");

    private final OfferView smallest;
    private final Function<String, OfferView> newOffer;

    SolverCard(Presenters presenters, PegContext pegs) {
        super("solver", SolverPresenter.Guesses.class);
        title.setText(Words.text("panel.bestGuesses"));
        remark.setId("count");
        newOffer = id -> new OfferView(id, Words.text("panel.best"), pegs).usedBy(presenters.draft::use);
        smallest = new OfferView("smallest", Words.text("panel.smallest"), pegs).usedBy(presenters.draft::use);
        body.getChildren().addAll(smallest, remark);
    }

    @Override
    void show(SolverPresenter.Guesses shown) {
        while (offers.size() < shown.guesses().size()) {
            OfferView offer = newOffer.apply(offers.isEmpty() ? "best" : "rival-" + offers.size());
            body.getChildren().add(1 + offers.size(), offer);
            offers.add(offer);
        }
        remark.setText(shown.remark());
        List<String> spoken = new ArrayList<>(List.of(shown.remark(), smallest.show(shown.smallest(), shown.usable())));
        for (int at = 0; at < offers.size(); at++) {
            spoken.add(offers.get(at).show(shown.guesses().stream().skip(at).findFirst(), shown.usable()));
        }
        speak(spoken.toArray(String[]::new));
    }
}
