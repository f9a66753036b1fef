package mastermind.watch;

import java.util.ArrayList;
import java.util.List;

/** A variable is a watched value with a setter. Its owner keeps it private, and hands it out as a {@link Watched}. */
public final class Variable<T> implements Watched<T> {
    private final List<Runnable> watchers = new ArrayList<>();
    private T value;

    public Variable(T first) {
        value = first;
    }

    @Override
    public T get() {
        return value;
    }

    public void set(T next) {
        if (!next.equals(value)) {
            value = next;
            List.copyOf(watchers).forEach(Runnable::run);
        }
    }

    @Override
    public void onChange(Runnable watcher) {
        watchers.add(watcher);
    }
}
