package mastermind.presenter.progress;

import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mastermind.game.Daily;
import mastermind.game.Game;
import mastermind.game.Progress;
import mastermind.game.SavedGame;
import mastermind.presenter.state.GameStarter;
import mastermind.session.Recorder;
import mastermind.session.Session;
import mastermind.watch.Variable;
import mastermind.watch.Watched;
import mastermind.wording.Words;

/** Offers the code and the puzzle of the day. */
public final class DailyPresenter {
    /** The label has the streak, if there is one. */
    public record Offer(Daily.Kind kind, String name, String label, boolean played) {}

    public final Watched<List<Offer>> offers;

    private final Session session;
    private final Recorder recorder;
    private final GameStarter starter;
    private final Clock clock;
    private final Variable<LocalDate> today;

    public DailyPresenter(Session session, Recorder recorder, GameStarter starter, Clock clock) {
        this.session = session;
        this.recorder = recorder;
        this.starter = starter;
        this.clock = clock;
        today = new Variable<>(LocalDate.now(clock));
        offers = recorder.progress.combine(
                today,
                (progress, day) -> Stream.of(Daily.Kind.values())
                        .map(kind -> offer(new Daily(kind, day), progress))
                        .toList());
        session.state.onChange(this::checkTheDate);
    }

    public void checkTheDate() {
        today.set(LocalDate.now(clock));
    }

    /** Goes back to it, if it is the game of its mode. Once it has been finished, it can be played again only for practice. */
    public void play(Offer offer) {
        Daily daily = new Daily(offer.kind(), LocalDate.now(clock));
        Game game = daily.game();
        session.bringToFront(game.mode());
        if (session.game().origin().daily().equals(Optional.of(daily))) {
            return;
        }
        Progress progress = recorder.progress.get();
        String again = progress.showsAid(game) ? Words.text("daily.again") : "";
        starter.start(
                new SavedGame(game).aidedIf(progress.hasFinished(daily)),
                progress.hasFinished(daily) ? Words.text("daily.practice") : again);
    }

    private static Offer offer(Daily daily, Progress progress) {
        String name = Words.of("daily.name", daily.kind());
        int streak = progress.streakAt(daily);
        return new Offer(
                daily.kind(),
                name,
                streak == 0 ? name : Words.text("daily.withStreak", name, streak),
                progress.hasFinished(daily));
    }
}
