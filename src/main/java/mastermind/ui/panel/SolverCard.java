package mastermind.ui.panel;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import mastermind.presenter.Presenters;
import mastermind.presenter.panel.Advice;
import mastermind.presenter.panel.SolverPresenter;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;
import mastermind.wording.Words;

/** The guess to play. The other guesses and the figures are folded away. */
final class SolverCard extends CardView<SolverPresenter.Guesses> {
    private final AdviceView advice;
    private final Label figures = Controls.paragraph("", "muted");
    private final VBox more = Controls.column(figures);
    private final List<OfferView> others = new ArrayList<>();
    private final Button fold =
            Controls.styled(Controls.fold("other-guesses", Words.text("advice.more"), unfolded), PanelView.KEEPS_FOCUS);
    private final Function<String, OfferView> newOffer;

    SolverCard(Presenters presenters, PegContext pegs) {
        super("solver", SolverPresenter.Guesses.class);
        advice = new AdviceView("best", pegs, presenters.draft::use);
        newOffer = id -> new OfferView(id, Words.text("advice.another"), pegs).usedBy(presenters.draft::use);
        figures.setId("figures");
        more.visibleProperty().bind(unfolded);
        more.managedProperty().bind(unfolded);
        body.getChildren().addAll(advice, fold, more);
    }

    @Override
    void show(SolverPresenter.Guesses shown) {
        title.setText(shown.advice().map(Advice::title).orElse(Words.text("advice.title")));
        figures.setText(shown.figures());
        fold.setVisible(!shown.figures().isEmpty());
        unfolded.set(unfolded.get() && fold.isVisible());
        while (others.size() < shown.others().size()) {
            others.add(newOffer.apply("rival-" + (others.size() + 1)));
            more.getChildren().add(others.get(others.size() - 1));
        }
        for (int at = 0; at < others.size(); at++) {
            others.get(at).show(shown.others().stream().skip(at).findFirst(), shown.usable());
        }
        speak(advice.show(shown.advice(), shown.usable()));
    }
}
