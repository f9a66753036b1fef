package mastermind.session;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import mastermind.game.GameKey;
import mastermind.game.SavedGame;
import mastermind.store.Store;

/** This class stores each game as it changes. */
public final class Autosave {
    private final Store store;
    private final Executor disk;
    /** Only the newest version of each game is worth writing when the disk falls behind. */
    private final Map<GameKey, SavedGame> unwritten = new ConcurrentHashMap<>();

    private Optional<SessionState> previous = Optional.empty();

    public Autosave(Store store, Executor disk) {
        this.store = store;
        this.disk = disk;
    }

    public void follow(Session session) {
        session.state.watch(this::changed);
    }

    private void changed(SessionState state) {
        SavedGame saved = state.saved();

        GameKey key = GameKey.of(state.game());
        if (previous.filter(old -> old.saved().equals(saved)).isEmpty() && unwritten.put(key, saved) == null) {
            disk.execute(() -> Optional.ofNullable(unwritten.remove(key)).ifPresent(store::keep));
        }
        previous = Optional.of(state);
    }
}
