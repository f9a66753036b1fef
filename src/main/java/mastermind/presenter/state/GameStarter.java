package mastermind.presenter.state;

import mastermind.game.Game;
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
        String fate = session.start(next)
                .filter(left -> !left.isOver() && !left.rows().isEmpty())
                .map(left -> Words.text(isNewLoss(left, before) ? "notice.leftAsLost" : "notice.newGame"))
                .orElse("");
        notices.remark(Words.sentences(remark, fate));
    }

    private static boolean isNewLoss(Game left, Progress before) {
        return Result.of(left, false)
                .filter(loss -> before.games().stream().noneMatch(counted -> counted.id() == loss.id()))
                .isPresent();
    }
}
