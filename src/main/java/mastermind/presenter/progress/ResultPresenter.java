package mastermind.presenter.progress;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import mastermind.game.Game;
import mastermind.game.Progress;
import mastermind.game.Result;
import mastermind.game.SavedGame;
import mastermind.presenter.state.Notices;
import mastermind.session.Recorder;
import mastermind.session.Session;
import mastermind.session.SessionState;
import mastermind.watch.Watched;
import mastermind.wording.ProgressWords;
import mastermind.wording.Words;

/** Sets the game that has just ended among the others, and copies its result. */
public final class ResultPresenter {
    public record State(String streak, List<Bar> bars, String caption) {
        static final State NONE = new State("", List.of(), "");
    }

    public final Watched<State> state;

    private final Session session;
    private final Recorder recorder;
    private final Notices notices;
    private final Consumer<String> clipboard;

    public ResultPresenter(Session session, Recorder recorder, Notices notices, Consumer<String> clipboard) {
        this.session = session;
        this.recorder = recorder;
        this.notices = notices;
        this.clipboard = clipboard;
        state = session.state
                .map(SessionState::game)
                .combine(recorder.progress, (game, progress) -> game.isOver() ? view(game, progress) : State.NONE);
    }

    public void copy() {
        Game game = session.game();
        if (game.isOver() && game.origin().recordId().isPresent()) {
            clipboard.accept(ProgressWords.result(
                    game,
                    session.state.get().saved().aided(),
                    isReplay(game, recorder.progress.get()),
                    game.origin().daily().map(recorder.progress.get()::streakAt).orElse(0)));
            notices.remark(Words.text("notice.resultCopied"));
        }
    }

    private static State view(Game game, Progress progress) {
        boolean replay = isReplay(game, progress);
        OptionalLong current = replay ? OptionalLong.empty() : game.origin().recordId();
        Optional<String> heading = replay
                ? Optional.of(Words.text("progress.replay"))
                : game.origin().daily().map(daily -> Words.text("streak.days", progress.streakAt(daily)));
        if (game.isPuzzle()) {
            return new State(
                    heading.orElse(Words.text("streak.puzzles", Progress.winsInARow(progress.puzzles()))),
                    Bar.ofLevels(progress.puzzles(), current),
                    Words.sentences(Words.text("progress.puzzles"), unfinished(progress.puzzles())));
        }
        List<Result> alike = progress.games().stream()
                .filter(result -> result.rules().equals(game.rules().board())
                        && game.opponent().equals(result.opponent()))
                .toList();
        return new State(
                heading.orElse(Words.text("streak.games", Progress.winsInARow(progress.games()))),
                Bar.ofGuesses(alike, current),
                Words.sentences(
                        Words.text(
                                "progress.games",
                                alike.stream().filter(Result::won).count(),
                                alike.stream().filter(Result::finished).count()),
                        unfinished(alike)));
    }

    private static String unfinished(List<Result> results) {
        return Words.text(
                "progress.unfinished",
                results.stream().filter(result -> !result.finished()).count());
    }

    /** Whether the game has been counted with another ending. */
    private static boolean isReplay(Game game, Progress progress) {
        return progress.resultOf(game.origin())
                .filter(first -> first.finished()
                        && !Result.of(new SavedGame(game)).orElseThrow().endsAs(first))
                .isPresent();
    }
}
