package mastermind.launch;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;

/** This executor holds the work that it is given until it is released. From then on it passes work on at once. */
final class HeldExecutor implements Executor {
    private final Executor next;
    private final List<Runnable> held = new ArrayList<>();
    private boolean released;

    HeldExecutor(Executor next) {
        this.next = next;
    }

    @Override
    public synchronized void execute(Runnable work) {
        if (released) {
            next.execute(work);
        } else {
            held.add(work);
        }
    }

    synchronized void release() {
        released = true;
        held.forEach(next::execute);
        held.clear();
    }
}
