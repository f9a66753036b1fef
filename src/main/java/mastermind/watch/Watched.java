package mastermind.watch;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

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

    /** A value that is derived from this one, now and after each change. */
    public <R> Watched<R> map(Function<T, R> derive) {
        Watched<R> derived = new Watched<>(derive.apply(value));
        watchers.add(next -> derived.set(derive.apply(next)));
        return derived;
    }

    /** The watcher hears the present value at once. */
    public void watch(Consumer<T> watcher) {
        watchers.add(watcher);
        watcher.accept(value);
    }
}
