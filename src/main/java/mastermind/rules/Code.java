package mastermind.rules;

import java.util.Arrays;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A code is a row of colours. Codes are compared slot by slot from the left. This is a class because a record would
 * expose its array.
 */
public final class Code implements Comparable<Code> {
    private final byte[] colours;

    private Code(byte[] colours) {
        this.colours = colours;
    }

    public static Code of(int... colours) {
        byte[] pegs = new byte[colours.length];
        for (int slot = 0; slot < pegs.length; slot++) {
            if (colours[slot] < 0 || colours[slot] >= Rules.MAX_COLOURS) {
                throw new IllegalArgumentException("no such colour: " + colours[slot]);
            }
            pegs[slot] = (byte) colours[slot];
        }
        return new Code(pegs);
    }

    /** Returns the code that is written with one digit for each peg, where 1 is the first colour. */
    public static Code ofDigits(String digits) {
        return of(digits.chars().map(digit -> digit - '1').toArray());
    }

    public int pegs() {
        return colours.length;
    }

    public int colourAt(int slot) {
        return colours[slot];
    }

    public IntStream colours() {
        return Arrays.stream(toArray());
    }

    public int[] toArray() {
        int[] copy = new int[colours.length];
        Arrays.setAll(copy, this::colourAt);
        return copy;
    }

    public Code with(int slot, int colour) {
        int[] changed = toArray();
        changed[slot] = colour;
        return of(changed);
    }

    public Code swapped(int slot, int other) {
        byte[] changed = colours.clone();
        changed[slot] = colours[other];
        changed[other] = colours[slot];
        return new Code(changed);
    }

    public int count(int colour) {
        int count = 0;
        for (int held : colours) {
            count += held == colour ? 1 : 0;
        }
        return count;
    }

    /** Returns the slots that hold the colour, as a bit mask in which bit 0 is the first slot. */
    public int slotsOf(int colour) {
        int slots = 0;
        for (int slot = 0; slot < colours.length; slot++) {
            slots |= colours[slot] == colour ? 1 << slot : 0;
        }
        return slots;
    }

    public OptionalInt repeatedColour() {
        return colours().filter(colour -> count(colour) > 1).findFirst();
    }

    @Override
    public int compareTo(Code other) {
        return Arrays.compare(colours, other.colours);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Code code && Arrays.equals(colours, code.colours);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(colours);
    }

    @Override
    public String toString() {
        return Arrays.toString(colours);
    }
}
