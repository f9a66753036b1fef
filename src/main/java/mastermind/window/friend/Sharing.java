package mastermind.window.friend;

import java.util.Optional;
import mastermind.game.Daily;
import mastermind.game.Game;
import mastermind.game.Result;
import mastermind.game.SavedGame;
import mastermind.notation.save.Challenge;
import mastermind.window.parts.Shared;
import mastermind.wording.ProgressWords;
import mastermind.wording.Words;

/** This record copies what a player sends to a friend: a result, a challenge or a puzzle. */
public record Sharing(Shared shared) {
    /** Returns whether the game in front can be sent. A game of a match cannot until it is over. */
    public boolean canChallenge() {
        Game game = shared.session().game();
        return (game.origin().match().isEmpty() || game.isOver())
                && Challenge.of(game).isPresent();
    }

    public void copyChallenge(Game game) {
        shared.copy(
                Words.text(
                                game.isPuzzle() ? "challenge.puzzle" : "challenge.game",
                                Challenge.of(game).orElseThrow()) + "\n",
                Words.text("challenge.copied"));
    }

    /**
     * Copies the result of the game in front, which must be over. It is the recorded result if there is one, unless the
     * game is a replay.
     */
    public void copyResult() {
        SavedGame saved = shared.session().state.get().saved();
        boolean replay = shared.progress().isReplay(saved);
        shared.progress()
                .resultOf(saved.game().origin())
                .filter(result -> result.finished() && !replay)
                .or(() -> Result.of(saved))
                .ifPresent(result -> copy(result, Optional.of(saved.game()), replay));
    }

    public void copyResult(Daily daily) {
        Optional<Game> game = shared.session()
                .kept(daily.ownKey().orElseThrow())
                .filter(saved -> saved.game().isOver() && !shared.progress().isReplay(saved))
                .map(SavedGame::game);
        shared.progress().resultOf(daily).ifPresent(result -> copy(result, game, false));
    }

    private void copy(Result result, Optional<Game> game, boolean replay) {
        int streak = Daily.withId(result.id())
                .filter(daily -> !result.late())
                .map(shared.progress()::streakAt)
                .orElse(0);
        shared.copy(ProgressWords.result(result, game, replay, streak), Words.text("notice.resultCopied"));
    }
}
