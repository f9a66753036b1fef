package mastermind.presenter.progress;

import java.util.Optional;
import mastermind.session.Recorder;
import mastermind.session.Session;
import mastermind.watch.Variable;
import mastermind.watch.Watched;

/** The Today page, which takes the place of the board until the player goes to a game. */
public final class TodayPresenter {
    private final Variable<Boolean> open = new Variable<>(false);

    public final Watched<Boolean> shown = open;
    public final DailyPresenter daily;
    public final LadderPresenter ladder;

    /** Both are empty unless the page is shown. */
    public final Watched<Optional<DailyPresenter.State>> dailies;

    public final Watched<Optional<LadderPresenter.State>> puzzles;

    private final Recorder recorder;

    public TodayPresenter(Session session, Recorder recorder, DailyPresenter daily, LadderPresenter ladder) {
        this.recorder = recorder;
        this.daily = daily;
        this.ladder = ladder;
        dailies = daily.whenever(open);
        puzzles = ladder.whenever(open);
        session.watchChosen(this::close);
        // The menus still act on the game, and the player must see what they did.
        session.state.onChange(this::close);
    }

    public void show() {
        daily.turnToToday();
        recorder.reload();
        open.set(true);
    }

    public void close() {
        open.set(false);
    }
}
