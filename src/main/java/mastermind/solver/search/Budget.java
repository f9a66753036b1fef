package mastermind.solver.search;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Counts the steps of one computation and stops it on request. Work that runs out unwinds to {@link #attempt}, so no
 * half-finished search can be mistaken for a proof. One thread spends it; any thread may {@link #check} it.
 */
public final class Budget {
    private static final int STEPS_BETWEEN_CHECKS = 64;

    private final BooleanSupplier stopped;
    private final long most;
    private long steps;
    private long nextCheck;

    private Budget(BooleanSupplier stopped, long most) {
        this.stopped = stopped;
        this.most = most;
    }

    public static Budget unlimited() {
        return until(() -> false);
    }

    public static Budget until(BooleanSupplier stopped) {
        return new Budget(stopped, Long.MAX_VALUE);
    }

    /** A budget for another thread, which stops when this one does. */
    public Budget fork() {
        return until(stopped);
    }

    /** A budget that stops when this one does, or after so many steps of its own. */
    public Budget atMost(long most) {
        return new Budget(stopped, most);
    }

    public long steps() {
        return steps;
    }

    public void spend(int count) {
        steps += count;
        if (steps > nextCheck) {
            nextCheck = steps + STEPS_BETWEEN_CHECKS;
            check();
        }
    }

    public void check() {
        if (steps > most || stopped.getAsBoolean()) {
            throw new Stopped();
        }
    }

    /** The result of work that draws on this budget, or empty if it was stopped. */
    public <T> Optional<T> attempt(Supplier<T> work) {
        try {
            return Optional.of(work.get());
        } catch (Stopped stop) {
            return Optional.empty();
        }
    }

    /** Does the work with so many steps of its own, and returns nothing if they run out. If this budget stops, the caller is stopped too. */
    public <T> Optional<T> within(long most, Function<Budget, T> work) {
        Budget own = atMost(most);
        Optional<T> result = own.attempt(() -> work.apply(own));
        check();
        return result;
    }

    private static final class Stopped extends RuntimeException {
        Stopped() {
            super(null, null, false, false);
        }
    }
}
