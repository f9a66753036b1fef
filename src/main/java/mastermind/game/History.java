package mastermind.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import mastermind.rules.Position;
import mastermind.rules.Rules;

/** A present with its past and its undone future. */
public record History<T>(List<T> steps, int at) {
    /** Each peg is a step. */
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

    /** A new step, which ends the future. */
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
