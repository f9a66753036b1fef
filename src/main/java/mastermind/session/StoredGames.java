package mastermind.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import mastermind.game.GameKey;
import mastermind.game.Mode;
import mastermind.game.SavedGame;
import mastermind.store.Settings;
import mastermind.store.Store;

/** This class opens a session with the games that the store keeps. */
public final class StoredGames {
    private StoredGames() {}

    /**
     * Returns the session. If the file of a mode holds a daily or a lesson, that game moves to a file of its own, and
     * stays in front if it was.
     */
    public static Session open(Store store, Settings stored, NewGames newGames, Executor disk) {
        List<SavedGame> games = new ArrayList<>();
        GameKey front = GameKey.of(stored.mode());
        for (Mode mode : Mode.values()) {
            Optional<SavedGame> read =
                    store.game(mode).filter(saved -> saved.game().mode() == mode);
            Optional<GameKey> own = read.flatMap(saved -> saved.game().origin().ownKey());
            if (own.isPresent() && store.game(own.get()).isEmpty()) {
                games.add(read.orElseThrow());
                disk.execute(() -> store.keep(read.orElseThrow()));
                front = mode == stored.mode() ? own.get() : front;
            }
            games.add(read.filter(saved -> own.isEmpty()).orElseGet(() -> newGames.first(mode)));
        }
        Session session = new Session(games, front, store::game);
        stored.front()
                .filter(key -> session.kept(key)
                        .filter(kept -> !kept.game().isOver() || key.equals(GameKey.MATCH))
                        .isPresent())
                .ifPresent(session::bringToFront);
        return session;
    }
}
