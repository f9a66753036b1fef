package mastermind.session;

import java.util.concurrent.Executor;
import java.util.function.UnaryOperator;
import mastermind.store.Settings;
import mastermind.store.Store;
import mastermind.watch.Variable;
import mastermind.watch.Watched;

/** The settings, stored as they change. */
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

    /** The change itself goes to the store, so that it does not undo another window's. */
    public void change(UnaryOperator<Settings> change) {
        Settings changed = change.apply(settings.get());
        if (!changed.equals(settings.get())) {
            settings.set(changed);
            disk.execute(() -> store.change(change));
        }
    }
}
