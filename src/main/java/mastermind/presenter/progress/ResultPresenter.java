package mastermind.presenter.progress;

import java.util.Optional;
import java.util.function.Consumer;
import mastermind.game.Daily;
import mastermind.game.Game;
import mastermind.game.Progress;
import mastermind.game.Result;
import mastermind.game.SavedGame;
import mastermind.presenter.state.Notices;
import mastermind.session.Session;
import mastermind.watch.Watched;
import mastermind.wording.ProgressWords;
import mastermind.wording.Words;

/** Copies the result of a game that is over. */
public final class ResultPresenter {
    private final Session session;
    private final Watched<Progress> progress;
    private final Notices notices;
    private final Consumer<String> clipboard;

    public ResultPresenter(Session session, Watched<Progress> progress, Notices notices, Consumer<String> clipboard) {
        this.session = session;
        this.progress = progress;
        this.notices = notices;
        this.clipboard = clipboard;
    }

    /** Of the game in front. What is on record goes before the game's own word, unless this is a replay. */
    public void copy() {
        SavedGame saved = session.state.get().saved();
        boolean replay = progress.get().isReplay(saved);
        progress.get()
                .resultOf(saved.game().origin())
                .filter(result -> result.finished() && !replay)
                .or(() -> Result.of(saved))
                .filter(result -> saved.game().isOver())
                .ifPresent(result -> copy(result, Optional.of(saved.game()), replay));
    }

    public void copy(Daily daily) {
        Optional<Game> game = session.kept(daily.ownKey().orElseThrow())
                .filter(saved -> saved.game().isOver() && !progress.get().isReplay(saved))
                .map(SavedGame::game);
        progress.get().resultOf(daily).filter(Result::finished).ifPresent(result -> copy(result, game, false));
    }

    private void copy(Result result, Optional<Game> game, boolean replay) {
        clipboard.accept(ProgressWords.result(
                result,
                game,
                replay,
                Daily.withId(result.id())
                        .filter(daily -> !result.late())
                        .map(progress.get()::streakAt)
                        .orElse(0)));
        notices.remark(Words.text("notice.resultCopied"));
    }
}
