package mastermind.presenter.state;

import java.time.Clock;
import java.time.LocalDate;
import mastermind.game.Daily;
import mastermind.game.Game;
import mastermind.game.GameKey;
import mastermind.game.Lesson;
import mastermind.game.Match;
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
    private final Clock clock;

    public GameStarter(Session session, Watched<Progress> progress, Notices notices, Clock clock) {
        this.clock = clock;
        this.session = session;
        this.progress = progress;
        this.notices = notices;
    }

    /** The remark is about the new game, and may be empty. */
    public void start(SavedGame next, String remark) {
        if (next.game().origin().match().isPresent()
                && session.kept(GameKey.MATCH)
                        .filter(kept -> Match.isBehind(next.game(), kept.game()))
                        .isPresent()) {
            session.bringToFront(GameKey.MATCH);
            notices.remark(Words.text("match.noWayBack"));
            return;
        }
        boolean leavesMatch = next.game().origin().match().isEmpty()
                && Match.after(session.game()).filter(match -> !match.isOver()).isPresent();
        Progress before = progress.get();
        String fate = session.start(next.aidedIf(before.showsAid(next.game())))
                .filter(left -> !left.game().isOver() && !left.game().rows().isEmpty())
                .map(left -> Words.text(
                        Result.of(left).isPresent()
                                        && !before.hasFinished(left.game().origin())
                                ? "notice.leftUnfinished"
                                : "notice.newGame"))
                .orElse("");
        notices.remark(
                Words.sentences(remark, leavesMatch ? Words.text("match.kept", Words.text("menu.friend")) : "", fate));
    }

    public boolean hasCome(Daily daily) {
        return !daily.day().isAfter(LocalDate.now(clock)) && daily.day().toEpochDay() >= 0;
    }

    /** Goes back to it, if it is begun. One that was finished elsewhere can be played again only for practice. */
    public void startDaily(Daily day) {
        Daily daily = day.beingLate(day.day().isBefore(LocalDate.now(clock)));
        GameKey key = daily.ownKey().orElseThrow();
        if (session.kept(key)
                .filter(kept -> kept.isBegun()
                        || kept.game().isOver()
                        || kept.game().origin().equals(daily))
                .isPresent()) {
            session.bringToFront(key);
            return;
        }
        Game game = daily.game();
        boolean finished = progress.get().hasFinished(daily);
        String remark = finished
                ? "daily.practice"
                : progress.get().showsAid(game) ? "daily.again" : daily.late() ? "daily.late" : "";
        start(new SavedGame(game).aidedIf(finished), remark.isEmpty() ? "" : Words.text(remark));
    }

    /** A lesson that is under way goes on, with its notes. */
    public void startLesson(Lesson lesson) {
        GameKey key = lesson.ownKey().orElseThrow();
        String remark = session.game().origin().lesson().isEmpty()
                        && session.state.get().saved().isBegun()
                ? Words.text(
                        "learn.gameIsKept",
                        session.game().origin().daily().isPresent()
                                ? Words.text("today.name")
                                : Words.of("mode", session.game().mode()))
                : "";
        if (session.kept(key)
                .filter(kept ->
                        kept.game().origin().equals(lesson) && !kept.game().isOver())
                .isPresent()) {
            session.bringToFront(key);
        } else {
            start(new SavedGame(lesson.game()), remark);
        }
    }
}
