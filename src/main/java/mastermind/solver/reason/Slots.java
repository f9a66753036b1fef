package mastermind.solver.reason;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import mastermind.rules.Rules;

/** This class works with sets of slots, which are stored as the bits of an int. */
final class Slots {
    private Slots() {}

    static int all(Rules rules) {
        return (1 << rules.pegs()) - 1;
    }

    static boolean has(int slots, int slot) {
        return (slots >> slot & 1) != 0;
    }

    static int count(int slots) {
        return Integer.bitCount(slots);
    }

    static IntStream in(int slots) {
        return IntStream.range(0, Integer.SIZE - Integer.numberOfLeadingZeros(slots))
                .filter(slot -> has(slots, slot));
    }

    static int where(int pegs, IntPredicate wanted) {
        int slots = 0;
        for (int slot = 0; slot < pegs; slot++) {
            slots |= wanted.test(slot) ? 1 << slot : 0;
        }
        return slots;
    }
}
