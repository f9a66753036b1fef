package mastermind.solver.reason;

import java.util.Comparator;
import java.util.List;

/**
 * A reach says how much a step asks of its reader, and the constants run from the least to the most. A chain to the
 * code combines rows only where single rows do not suffice, and any chain makes a supposition only where it must.
 */
public enum Reach {
    /** The step states what a row says outright, or fills a slot that has one colour left. */
    READING,
    ONE_ROW,
    TWO_ROWS,
    /** The step may use any number of rows, but supposes nothing. */
    DIRECT,
    SUPPOSING,
    SEARCHING;

    static Reach of(Step step) {
        Reach least = of(step.technique());
        return least == TWO_ROWS && step.rows().size() > 2 ? DIRECT : least;
    }

    /** Returns the least reach that a step of the technique can have. */
    public static Reach of(Technique technique) {
        return switch (technique) {
            case IMPOSSIBLE_SCORE, CLASH, GIVEN, READ_THE_MARKS, NO_KEYS, ALL_KEYS, NO_BLACKS, LAST_COLOUR -> READING;
            case LAST_SLOT, ALL_PLACED, COUNT_THE_REST, COUNT_THE_BLACKS, NO_WHITES, FILL_THE_CODE -> ONE_ROW;
            case COMPARE_PEGS, COMPARE_SLOTS, ADD_UP_KEYS, ADD_UP_BLACKS, COUNT_THE_GROUP -> TWO_ROWS;
            case SUPPOSE, AGREEMENT -> SUPPOSING;
            case SEARCH -> SEARCHING;
        };
    }

    static Reach of(List<Step> steps) {
        return steps.stream()
                .flatMap(step -> step.parts().stream())
                .map(Reach::of)
                .max(Comparator.naturalOrder())
                .orElse(READING);
    }

    public boolean isWithin(Reach most) {
        return compareTo(most) <= 0;
    }
}
