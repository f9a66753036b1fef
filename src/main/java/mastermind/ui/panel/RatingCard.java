package mastermind.ui.panel;

import mastermind.presenter.Presenters;
import mastermind.presenter.panel.RatingPresenter;
import mastermind.presenter.state.Sentence;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.SentenceView;
import mastermind.wording.Words;

/** The entry row beside the best guess. */
final class RatingCard extends CardView<RatingPresenter.Rated> {
    private final SentenceView text;
    private final OfferView played;
    private final OfferView better;

    RatingCard(Presenters presenters, PegContext pegs) {
        super("rating", RatingPresenter.Rated.class);
        text = new SentenceView(pegs, Sentence.NONE);
        played = new OfferView("rated", Words.text("rating.yours"), pegs).labelled();
        better = new OfferView("improved", Words.text("review.better"), pegs)
                .labelled()
                .usedBy(presenters.draft::use);
        body.getChildren().addAll(text, played, better);
        addCloser(presenters.hints::close);
    }

    @Override
    void show(RatingPresenter.Rated shown) {
        title.setText(shown.title());
        text.show(shown.text());
        speak(shown.text().spoken(), played.show(shown.played(), false), better.show(shown.better(), true));
    }
}
