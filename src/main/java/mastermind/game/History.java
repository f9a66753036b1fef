package mastermind.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import mastermind.rules.Position;
import mastermind.rules.Rules;

/**
 * This record holds the states for undo and redo. The state at index {@code at} is the present one. Those before it can
 * be reached by undo, and those after it by redo.
 */
public record History<T>(List<T> steps, int at) {
    /** Entering one peg is a step, so this limit leaves room for the longest game on the widest board. */
    private static final int MOST_STEPS = (Rules.MAX_PEGS + 4) * Position.MAX_ROWS;

    public History {
        steps = List.copyOf(steps);
        Objects.checkIndex(at, steps.size());
    }

    public static <T> History<T> of(T first) {
        return new History<>(List.of(first), 0);
    }

    public T present() {
        return steps.get(at);
    }

    /** Returns the history with a new present state. The states that could have been redone are dropped. */
    public History<T> then(T next) {
        List<T> kept = new ArrayList<>(steps.subList(Math.max(0, at + 1 - MOST_STEPS), at + 1));
        kept.add(next);
        return new History<>(kept, kept.size() - 1);
    }

    /** Changes the present without making a step of it. */
    public History<T> amended(T present) {
        List<T> changed = new ArrayList<>(steps);
        changed.set(at, present);
        return new History<>(changed, at);
    }

    public boolean canUndo() {
        return at > 0;
    }

    public boolean canRedo() {
        return at < steps.size() - 1;
    }

    public History<T> undone() {
        return canUndo() ? new History<>(steps, at - 1) : this;
    }

    public History<T> redone() {
        return canRedo() ? new History<>(steps, at + 1) : this;
    }
}
