package mastermind.solver.reason;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** The kinds of step, from the easiest on. Their names are printed by {@code why}. */
public enum Technique {
    IMPOSSIBLE_SCORE,
    CLASH,
    GIVEN,
    READ_THE_MARKS,
    NO_KEYS,
    ALL_KEYS,
    NO_BLACKS,
    LAST_COLOUR,
    LAST_SLOT,
    ALL_PLACED,
    COUNT_THE_REST,
    COUNT_THE_BLACKS,
    NO_WHITES,
    FILL_THE_CODE,
    COMPARE_PEGS,
    COMPARE_SLOTS,
    ADD_UP_KEYS,
    ADD_UP_BLACKS,
    /** Assumes one fact, and reaches a contradiction in a few of the steps above. */
    SUPPOSE,
    /** True, but no short reason was found. */
    SEARCH;

    /** Those that need no more than a look at the board. */
    static final List<Technique> DIRECT = List.copyOf(EnumSet.range(IMPOSSIBLE_SCORE, ADD_UP_BLACKS));

    /** Whether it reads one row, or none. */
    boolean isSimple() {
        return compareTo(COMPARE_PEGS) < 0;
    }

    /** Every step of a {@link #DIRECT} technique that can be taken now. */
    Stream<Step> stepsIn(Situation now) {
        return switch (this) {
            case IMPOSSIBLE_SCORE -> byRow(now, ImpossibleScore::in);
            case CLASH -> Clash.in(now).stream();
            case GIVEN -> GivenFacts.in(now);
            case READ_THE_MARKS -> now.rows.stream().flatMap(row -> ReadTheMarks.in(now, row));
            case NO_KEYS -> byRow(now, NoKeys::in);
            case ALL_KEYS -> byRow(now, AllKeys::in);
            case NO_BLACKS -> byRow(now, NoBlacks::in);
            case LAST_COLOUR -> LastColour.in(now);
            case LAST_SLOT -> LastSlot.in(now);
            case ALL_PLACED -> AllPlaced.in(now);
            case COUNT_THE_REST ->
                now.rows.stream().flatMap(row -> Stream.concat(CountTheRest.in(now, row), CountByTheRule.in(now, row)));
            case COUNT_THE_BLACKS -> byRow(now, CountTheBlacks::in);
            case NO_WHITES -> now.rows.stream().flatMap(row -> NoWhites.in(now, row));
            case FILL_THE_CODE -> AddUpKeys.ofOneRow(now);
            case COMPARE_PEGS -> ComparePegs.in(now);
            case COMPARE_SLOTS -> CompareSlots.in(now);
            case ADD_UP_KEYS -> AddUpKeys.ofSeveralRows(now);
            case ADD_UP_BLACKS -> AddUpBlacks.in(now);
            case SUPPOSE, SEARCH -> throw new IllegalStateException(this + " needs more than the situation");
        };
    }

    private static Stream<Step> byRow(Situation now, BiFunction<Situation, ScoredRow, Optional<Step>> argue) {
        return now.rows.stream().map(row -> argue.apply(now, row)).flatMap(Optional::stream);
    }
}
