package mastermind.session;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import mastermind.game.Mode;
import mastermind.game.SavedGame;
import mastermind.store.Store;

/** Stores each game as it changes. */
public final class Autosave {
    private final Store store;
    private final Executor disk;
    /** Only the newest version of each game is worth writing when the disk falls behind. */
    private final Map<Mode, SavedGame> unwritten = new ConcurrentHashMap<>();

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

        Mode kind = state.game().mode();
        if (previous.filter(old -> old.saved().equals(saved)).isEmpty() && unwritten.put(kind, saved) == null) {
            disk.execute(() -> Optional.ofNullable(unwritten.remove(kind)).ifPresent(store::keep));
        }
        previous = Optional.of(state);
    }
}
