package mastermind.presenter.panel;

import java.util.Optional;
import mastermind.session.Hints;
import mastermind.session.hint.Ladder;
import mastermind.watch.Watched;

/** Shows the ladder of hints, and takes the player's moves on it. */
public final class HintPresenter {
    /** Empty unless a hint was asked for. */
    public final Watched<Optional<HintState>> state;

    private final Hints hints;

    public HintPresenter(Hints hints) {
        this.hints = hints;
        state = hints.shown.map(shown -> new HintStateBuilder(shown.session(), shown.findings(), shown.hint()).state());
    }

    /** Does nothing unless the hint offers the action. */
    public void perform(HintState.Action action) {
        if (state.get()
                .filter(shown ->
                        shown.actions().contains(action) && !shown.unavailable().contains(action))
                .isEmpty()) {
            return;
        }
        switch (action) {
            case NOTE -> hints.note();
            case REMOVE_NOTE -> hints.removeNote();
            case SUGGEST -> hints.open(Ladder.Rung.GUESS);
            case ALL_STEPS, PROOF -> hints.open(Ladder.Rung.ALL_STEPS);
            case SHOW, GO_ON, NEXT, KEEP_NOTE -> hints.tellNext();
        }
    }

    public void askWhy(HintState.Question question) {
        if (state.get().filter(shown -> shown.questions().contains(question)).isPresent()) {
            hints.askWhy(question.fact());
        }
    }

    public void back() {
        hints.back();
    }

    public void close() {
        hints.close();
    }
}
