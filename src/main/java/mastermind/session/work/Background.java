package mastermind.session.work;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** This interface runs slow work. Callbacks come later, on the presenter's thread, possibly even after a cancel. */
public interface Background {
    /** {@code onResult} hears some of the partial results, in order, and then the final one. */
    <T> Job start(Work<T> work, Consumer<T> onResult, Consumer<Throwable> onFailure);

    /** Runs the step on the presenter's thread, after a pause in which a player can take in one row. */
    void afterAPause(Runnable step);

    interface Work<T> {
        T run(BooleanSupplier cancelled, Consumer<T> partial);
    }

    interface Job {
        void cancel();
    }
}
