package mastermind.watch;

import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/** This is a value that can be read and watched, but not set. */
public interface Watched<T> {
    T get();

    void onChange(Runnable watcher);

    /** The watcher hears the present value at once, and then each change. */
    default void watch(Consumer<T> watcher) {
        onChange(() -> watcher.accept(get()));
        watcher.accept(get());
    }

    /** Returns a value that is derived from this one, now and after each change. */
    default <R> Watched<R> map(Function<T, R> derive) {
        Variable<R> derived = new Variable<>(derive.apply(get()));
        onChange(() -> derived.set(derive.apply(get())));
        return derived;
    }

    /** Returns a value that is derived from this one and another, now and after each change of either. */
    default <U, R> Watched<R> combine(Watched<U> other, BiFunction<T, U, R> derive) {
        Variable<R> derived = new Variable<>(derive.apply(get(), other.get()));
        Runnable renew = () -> derived.set(derive.apply(get(), other.get()));
        onChange(renew);
        other.onChange(renew);
        return derived;
    }
}
