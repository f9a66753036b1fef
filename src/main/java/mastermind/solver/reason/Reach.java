package mastermind.solver.reason;

import java.util.Comparator;
import java.util.List;

/**
 * How much a step may ask of its reader, from the least on. The way to a code goes past single rows, and any chain
 * supposes, only where it must.
 */
public enum Reach {
    /** What a row says outright, and the last colour of a slot. */
    READING,
    ONE_ROW,
    TWO_ROWS,
    /** Any step that supposes nothing. */
    DIRECT,
    SUPPOSING,
    SEARCHING;

    static Reach of(Step step) {
        Reach least = of(step.technique());
        return least == TWO_ROWS && step.rows().size() > 2 ? DIRECT : least;
    }

    /** The least that a step of the technique takes. */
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
