package mastermind.solver.reason;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * A technique is a kind of step. They are listed from the easiest to the hardest, and the {@code why} command prints
 * their names.
 */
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
    /** The step assumes one fact, and reaches a contradiction in a few steps of the techniques above. */
    SUPPOSE,
    /** The step holds whichever suspect row is the wrong one. */
    AGREEMENT,
    /** The search has proved the step, but no short reason for it was found. */
    SEARCH;

    /**
     * A stage is a group of techniques that are about equally easy. The stages that compare rows are costly. The one
     * that reads totals depends only on the counts of the colours, so it need not be tried again until those change.
     */
    record Stage(List<Technique> techniques) {
        boolean comparesRows() {
            return Reach.of(techniques.get(0)) == Reach.TWO_ROWS;
        }

        boolean readsTotals() {
            return techniques.contains(COMPARE_PEGS);
        }
    }

    /** These techniques need neither a supposition nor a search. */
    static final List<Technique> DIRECT = List.copyOf(EnumSet.range(IMPOSSIBLE_SCORE, COUNT_THE_GROUP));

    /** These techniques use no row, and only combine facts that are already known. */
    static final List<Technique> BOOKKEEPING = List.of(LAST_COLOUR, LAST_SLOT, ALL_PLACED);

    /**
     * Steps are taken in this order: first what is plain to see, then what concerns the colours, and then what concerns
     * their places.
     */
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

    /**
     * Returns every step of this technique that can be taken in the situation. The technique must be one of
     * {@link #DIRECT}.
     */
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
