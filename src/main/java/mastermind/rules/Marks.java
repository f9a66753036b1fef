package mastermind.rules;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * This record holds feedback that puts a black, a white or nothing under each slot of a guess. The blacks and the
 * whites are bit masks of slots.
 */
public record Marks(int slots, int blacks, int whites) {
    /** This value stands for the marks of feedback that is given as counts, and so has no slots. */
    public static final Marks ABSENT = blank(0);

    public enum Mark {
        NONE,
        BLACK,
        WHITE
    }

    /** This string has one letter for each {@link Mark}, in the order of the constants. */
    private static final String LETTERS = ".BW";

    public Marks {
        if ((blacks & whites) != 0 || (blacks | whites) >>> slots != 0) {
            throw new IllegalArgumentException(
                    "no such marks: " + blacks + " and " + whites + " in " + slots + " slots");
        }
    }

    public static Marks blank(int slots) {
        return new Marks(slots, 0, 0);
    }

    /** Reads what {@link #toString} writes. */
    public static Optional<Marks> read(String letters) {
        if (!letters.matches("[" + LETTERS + "]{1," + (Integer.SIZE - 1) + "}")) {
            return Optional.empty();
        }
        Marks marks = blank(letters.length());
        for (int slot = 0; slot < letters.length(); slot++) {
            marks = marks.with(slot, Mark.values()[LETTERS.indexOf(letters.charAt(slot))]);
        }
        return Optional.of(marks);
    }

    public Mark at(int slot) {
        if ((blacks >> slot & 1) != 0) {
            return Mark.BLACK;
        }
        return (whites >> slot & 1) != 0 ? Mark.WHITE : Mark.NONE;
    }

    public Marks with(int slot, Mark mark) {
        int bit = 1 << slot;
        return new Marks(
                slots,
                mark == Mark.BLACK ? blacks | bit : blacks & ~bit,
                mark == Mark.WHITE ? whites | bit : whites & ~bit);
    }

    public Score score() {
        return new Score(Integer.bitCount(blacks), Integer.bitCount(whites), this);
    }

    /** Returns the number of slots in which the two rows of marks differ. */
    int distanceTo(Marks other) {
        return Integer.bitCount((blacks ^ other.blacks) | (whites ^ other.whites));
    }

    /** Returns these marks, and every row of marks that differs from them only in the given slot. */
    Stream<Marks> varied(int slot) {
        return Stream.of(Mark.values()).map(mark -> with(slot, mark));
    }

    /** Returns the leftmost {@code count} slots of a bit mask. The whites of one colour are placed in this way. */
    public static int leftmost(int slots, int count) {
        int rest = slots;
        for (int taken = 0; taken < count; taken++) {
            rest &= rest - 1;
        }
        return slots & ~rest;
    }

    /** Returns one character for each slot, as in {@code .WB.}. */
    @Override
    public String toString() {
        return IntStream.range(0, slots)
                .mapToObj(slot -> switch (at(slot)) {
                    case NONE -> ".";
                    case BLACK -> "B";
                    case WHITE -> "W";
                })
                .collect(Collectors.joining());
    }
}
