package mastermind.ui.panel;

import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import mastermind.presenter.Presenters;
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
    private final Button earlier;
    private final Button later;

    HintCard(Presenters presenters, PegContext pegs) {
        super("hints");
        count.setId("count");
        deduction = new SentenceView(pegs, Sentence.NONE);
        smallest = new OfferView("smallest", Words.text("panel.smallest"), pegs, presenters.draft);
        best = new OfferView("best", Words.text("panel.best"), pegs, presenters.draft);
        // The count comes last, so that its length, which varies, moves no button.
        body.getChildren().addAll(deduction, smallest, best, count);
        earlier = addPager(
                "earlier-hint", Feather.CHEVRON_LEFT, Words.text("hint.earlier"), () -> presenters.hints.turnPage(-1));
        later = addPager(
                "later-hint", Feather.CHEVRON_RIGHT, Words.text("hint.later"), () -> presenters.hints.turnPage(1));
        presenters.hints.state.watch(this::show);
    }

    private void show(HintState state) {
        int page = state.page();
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
                best.show(state.best().filter(offer -> page == 0 || page == HintState.HINTS), state.usable()));
    }
}
