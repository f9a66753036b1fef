package mastermind.store;

/** A listener is told about problems with the data folder, on the thread that used the store. */
public interface StoreListener {
    /** Receives a problem. The same problem is not reported again while it lasts. */
    void problem(StoreProblem problem);

    /** This is called when every write that had failed has now succeeded. */
    default void caughtUp() {}
}
