package mastermind.solver.search;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A budget counts the steps of one computation and stops it on request. It stops the work with an exception that
 * {@link #attempt} catches, so no half-finished search can be mistaken for a proof. Only one thread may spend a budget,
 * but any thread may {@link #check} it.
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

    /**
     * Returns a budget for another thread. It obeys the same request to stop, but counts its own steps and has no limit
     * on them.
     */
    public Budget fork() {
        return until(stopped);
    }

    /**
     * Returns a budget that obeys the same request to stop, and also stops after {@code most} steps of its own. Its
     * steps are not charged to this budget.
     */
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

    /** Runs work that spends this budget, and returns its result, or nothing if it was stopped. */
    public <T> Optional<T> attempt(Supplier<T> work) {
        try {
            return Optional.of(work.get());
        } catch (Stopped stop) {
            return Optional.empty();
        }
    }

    /**
     * Runs the work with a budget of its own of {@code most} steps, and returns nothing if they run out. If this budget
     * is stopped, the caller is stopped too.
     */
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
