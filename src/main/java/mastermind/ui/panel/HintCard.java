package mastermind.ui.panel;

import java.util.List;
import java.util.Map;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import mastermind.presenter.Presenters;
import mastermind.presenter.panel.HintPresenter;
import mastermind.presenter.panel.HintState;
import mastermind.presenter.state.Sentence;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.SentenceView;
import mastermind.wording.Words;
import org.kordamp.ikonli.feather.Feather;

/** One hint at a time, or the best guess. */
final class HintCard extends Card {
    private static final List<String> TITLES =
            List.of("hint.countTitle", "hint.deductionTitle", "panel.smallest", "panel.best");
    private static final int COUNT = 1;
    private static final int DEDUCTION = 2;
    private static final int SMALLEST = 3;

    private final Label count = Controls.paragraph("");
    private final SentenceView deduction;
    private final OfferView smallest;
    private final OfferView best;
    private final Label deeperRemark = Controls.paragraph("", "strong");
    private final OfferView deeper;
    private final Button earlier;
    private final Button later;

    HintCard(Presenters presenters, PegContext pegs) {
        super("hints");
        count.setId("count");
        deduction = new SentenceView(pegs, Sentence.NONE);
        smallest = new OfferView("smallest", Words.text("panel.smallest"), pegs, presenters.draft);
        best = new OfferView("best", Words.text("panel.best"), pegs, presenters.draft);
        deeper = new OfferView("deeper", Words.text("hint.deeper"), pegs, presenters.draft);
        // The deeper guess arrives later, and the count varies in length, so both stand where they move no button.
        body.getChildren().addAll(deduction, smallest, best, deeperRemark, deeper, count);
        earlier = addPager(
                "earlier-hint", Feather.CHEVRON_LEFT, Words.text("hint.earlier"), () -> presenters.hints.turnPage(-1));
        later = addPager(
                "later-hint", Feather.CHEVRON_RIGHT, Words.text("hint.later"), () -> presenters.hints.turnPage(1));
        presenters
                .hints
                .state
                .combine(presenters.hints.deeper, Map::entry)
                .watch(both -> show(both.getKey(), both.getValue()));
    }

    private void show(HintState state, HintPresenter.Deeper further) {
        int page = state.page();
        boolean showsBest = page == 0 || page == HintState.HINTS;
        Controls.say(deeperRemark, showsBest ? further.remark() : "");
        Controls.mark(deeperRemark, "remark", further.offer().isEmpty());
        title.setText(
                page > 0
                        ? Words.text("hint.title", page, HintState.HINTS, Words.text(TITLES.get(page - 1)))
                        : Words.text("panel.best"));
        List.of(earlier, later).forEach(pager -> Controls.showIf(pager, page > 0));
        earlier.setDisable(page <= 1);
        later.setDisable(page >= state.given());
        Controls.mark(count, "leading", page == COUNT);
        Controls.say(count, page <= COUNT ? state.count() : "");
        deduction.show(page == DEDUCTION ? state.deduction() : Sentence.NONE);
        Controls.showIf(deduction, page == DEDUCTION);
        speak(
                count.getText(),
                page == DEDUCTION ? state.deduction().spoken() : "",
                smallest.show(state.smallest().filter(offer -> page == SMALLEST), state.usable()),
                best.show(
                        state.best()
                                .filter(offer -> showsBest)
                                .map(offer -> further.offer().isPresent() ? offer.withoutReasons() : offer),
                        state.usable()),
                deeper.show(further.offer().filter(offer -> showsBest), state.usable()));
    }
}
