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
    COUNT_THE_GROUP,
    /** Assumes one fact, and reaches a contradiction in a few of the steps above. */
    SUPPOSE,
    /** Holds whichever row is the wrong one. */
    AGREEMENT,
    /** True, but no short reason was found. */
    SEARCH;

    /**
     * Techniques that are about as easy. Those that compare rows are costly, and those that read totals need only the
     * counts of the colours.
     */
    record Stage(List<Technique> techniques) {
        boolean comparesRows() {
            return Reach.of(techniques.get(0)) == Reach.TWO_ROWS;
        }

        boolean readsTotals() {
            return techniques.contains(COMPARE_PEGS);
        }
    }

    /** Those that need no more than a look at the board. */
    static final List<Technique> DIRECT = List.copyOf(EnumSet.range(IMPOSSIBLE_SCORE, COUNT_THE_GROUP));

    /** Those that only draw together what is known. */
    static final List<Technique> BOOKKEEPING = List.of(LAST_COLOUR, LAST_SLOT, ALL_PLACED);

    /** The order in which steps are taken: what is plain, then the colours, and then the places. */
    static final List<Stage> STAGES = Stream.of(
                    List.of(IMPOSSIBLE_SCORE, CLASH),
                    List.of(GIVEN),
                    BOOKKEEPING,
                    List.of(READ_THE_MARKS, NO_KEYS, ALL_KEYS),
                    List.of(COUNT_THE_REST, FILL_THE_CODE),
                    List.of(COMPARE_PEGS, ADD_UP_KEYS, COUNT_THE_GROUP),
                    List.of(NO_BLACKS, COUNT_THE_BLACKS, NO_WHITES),
                    List.of(COMPARE_SLOTS, ADD_UP_BLACKS))
            .map(Stage::new)
            .toList();

    public boolean isBookkeeping() {
        return BOOKKEEPING.contains(this);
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
            case COUNT_THE_GROUP -> CountTheGroup.in(now);
            case SUPPOSE, AGREEMENT, SEARCH -> throw new IllegalStateException(this + " needs more than the situation");
        };
    }

    private static Stream<Step> byRow(Situation now, BiFunction<Situation, ScoredRow, Optional<Step>> argue) {
        return now.rows.stream().map(row -> argue.apply(now, row)).flatMap(Optional::stream);
    }
}
