package mastermind.presenter.state;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A value that tells its watchers when it changes. */
public final class Watched<T> {
    private final List<Consumer<T>> watchers = new ArrayList<>();
    private T value;

    public Watched(T first) {
        value = first;
    }

    public T get() {
        return value;
    }

    public void set(T next) {
        if (!next.equals(value)) {
            value = next;
            List.copyOf(watchers).forEach(watcher -> watcher.accept(value));
        }
    }

    /** The watcher hears the present value at once. */
    public void watch(Consumer<T> watcher) {
        watchers.add(watcher);
        watcher.accept(value);
    }
}
