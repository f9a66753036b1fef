package mastermind.session;

import java.util.concurrent.Executor;
import java.util.function.UnaryOperator;
import mastermind.store.Settings;
import mastermind.store.Store;
import mastermind.watch.Variable;
import mastermind.watch.Watched;

/** This class holds the settings, and stores them as they change. */
public final class Preferences {
    private final Variable<Settings> settings;

    private final Store store;
    private final Executor disk;

    public Preferences(Settings first, Store store, Executor disk) {
        settings = new Variable<>(first);
        this.store = store;
        this.disk = disk;
    }

    public Watched<Settings> settings() {
        return settings;
    }

    /**
     * Changes the settings. The store gets the change and not its result, so that it does not undo what another window
     * has changed.
     */
    public void change(UnaryOperator<Settings> change) {
        Settings changed = change.apply(settings.get());
        if (!changed.equals(settings.get())) {
            settings.set(changed);
            disk.execute(() -> store.change(change));
        }
    }
}
