package mastermind.presenter.state;

import mastermind.game.Progress;
import mastermind.game.Result;
import mastermind.game.SavedGame;
import mastermind.session.Session;
import mastermind.watch.Watched;
import mastermind.wording.Words;

/** Starts a game, and tells the player what became of the one that it replaces. */
public final class GameStarter {
    private final Session session;
    private final Watched<Progress> progress;
    private final Notices notices;

    public GameStarter(Session session, Watched<Progress> progress, Notices notices) {
        this.session = session;
        this.progress = progress;
        this.notices = notices;
    }

    /** The remark is about the new game, and may be empty. */
    public void start(SavedGame next, String remark) {
        Progress before = progress.get();
        String fate = session.start(next.aidedIf(before.showsAid(next.game())))
                .filter(left -> !left.game().isOver() && !left.game().rows().isEmpty())
                .map(left -> Words.text(
                        Result.of(left).isPresent()
                                        && !before.hasFinished(left.game().origin())
                                ? "notice.leftUnfinished"
                                : "notice.newGame"))
                .orElse("");
        notices.remark(Words.sentences(remark, fate));
    }
}
