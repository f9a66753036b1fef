package mastermind.presenter.progress;

import mastermind.session.Recorder;
import mastermind.session.Session;
import mastermind.watch.Variable;
import mastermind.watch.Watched;

/** The Today page, which takes the place of the board until the player goes to a game. */
public final class TodayPresenter {
    private final Variable<Boolean> open = new Variable<>(false);

    public final Watched<Boolean> shown = open;

    private final Recorder recorder;

    public TodayPresenter(Session session, Recorder recorder) {
        this.recorder = recorder;

        session.watchChosen(this::close);
        // The menus still act on the game, and the player must see what they did.
        session.state.onChange(this::close);
    }

    public void show() {

        recorder.reload();
        open.set(true);
    }

    public void close() {
        open.set(false);
    }
}
