package mastermind.store;

/** Hears how the data folder fares, on the thread that used it. */
public interface StoreListener {
    /** Each problem is told once. */
    void problem(StoreProblem problem);

    /** Everything that could not be written before has been now. */
    default void caughtUp() {}
}
