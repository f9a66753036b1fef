package mastermind.presenter.menu;

import java.util.concurrent.Executor;
import java.util.function.UnaryOperator;
import mastermind.presenter.state.Watched;
import mastermind.store.Settings;
import mastermind.store.Store;

/** The settings, stored as they change. */
public final class Preferences {
    final Watched<Settings> settings;

    private final Store store;
    private final Executor disk;

    public Preferences(Settings first, Store store, Executor disk) {
        settings = new Watched<>(first);
        this.store = store;
        this.disk = disk;
    }

    /** The change itself goes to the store, so that it does not undo another window's. */
    void change(UnaryOperator<Settings> change) {
        Settings changed = change.apply(settings.get());
        if (!changed.equals(settings.get())) {
            settings.set(changed);
            disk.execute(() -> store.change(change));
        }
    }
}
