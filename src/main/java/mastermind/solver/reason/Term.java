package mastermind.solver.reason;

import java.util.List;
import java.util.stream.IntStream;

/**
 * A term is something that a {@link Clause} speaks of, such as a row, some pegs or a count. Its kind says how to put it
 * in words.
 */
public record Term(Kind kind, List<Integer> values) {
    public enum Kind {
        ROWS,
        /** The values are rows, of which one is meant. */
        EITHER_ROW,
        SLOTS,
        EITHER_SLOT,
        COLOURS,
        /** The values are colours, of which any may be meant. */
        ALTERNATIVES,
        /** The values are colours, which are shown side by side with their repeats. */
        PEGS,
        NUMBER
    }

    static Term rows(List<ScoredRow> rows) {
        return new Term(Kind.ROWS, rows.stream().map(row -> row.number).sorted().toList());
    }

    static Term row(ScoredRow row) {
        return rows(List.of(row));
    }

    static Term slots(int slots) {
        return new Term(Kind.SLOTS, Slots.in(slots).boxed().toList());
    }

    static Term eitherSlot(int slots) {
        return new Term(Kind.EITHER_SLOT, Slots.in(slots).boxed().toList());
    }

    static Term slot(int slot) {
        return slots(1 << slot);
    }

    static Term colours(IntStream colours) {
        return new Term(Kind.COLOURS, colours.distinct().sorted().boxed().toList());
    }

    static Term colour(int colour) {
        return colours(IntStream.of(colour));
    }

    static Term pegs(IntStream colours) {
        return new Term(Kind.PEGS, colours.boxed().toList());
    }

    static Term number(int count) {
        return new Term(Kind.NUMBER, List.of(count));
    }

    static Term alternatives(IntStream colours) {
        return new Term(Kind.ALTERNATIVES, colours.boxed().toList());
    }
}
