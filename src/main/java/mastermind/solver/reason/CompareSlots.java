package mastermind.solver.reason;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * This technique compares the blacks of two rows. A slot in which they have the same colour earns the same in both, so
 * any difference comes from the slots in which they differ.
 */
final class CompareSlots {
    private CompareSlots() {}

    static Stream<Step> in(Situation now) {
        return now.fromPairs(
                ScoredRow::hasOpenBlacks,
                (one, other) -> favouring(now, one, other)
                        .or(() -> favouring(now, other, one))
                        .or(() -> neither(now, one, other)));
    }

    /**
     * Returns a step if the difference between the blacks is possible only when the first row earns every black that it
     * can in the differing slots, or is not possible at all. If the first row has one black to spare, it tries
     * {@link #noneForTheSecond}.
     */
    private static Optional<Step> favouring(Situation now, ScoredRow first, ScoredRow second) {
        int unlike = first.slotsUnlike(second);
        int able = unlike & first.possibleBlacks;
        int lost = unlike & second.sureBlacks;
        int slack = Slots.count(able) - Slots.count(lost) - (first.blacks - second.blacks);
        int open = able & ~first.sureBlacks;
        int unsure = unlike & ~able & second.possibleBlacks & ~lost;
        if (slack == 1) {
            return noneForTheSecond(now, first, second);
        }
        if (slack > 0 || (slack == 0 && open == 0 && unsure == 0)) {
            return Optional.empty();
        }
        Argument argument = difference(now, first, second)
                .using(first.notInPlace(unlike & ~able & ~lost))
                .using(second.inPlace(lost));
        if (slack < 0) {
            return unlike == 0
                    ? argument.say(Form.SAME_PEGS_EARN_THE_SAME).contradiction()
                    : argument.say(Form.SLOTS_CAN_EARN, Term.row(first), Term.number(Slots.count(able)))
                            .sayIf(lost != 0, Form.WHILE_IT_IS_RIGHT, Term.row(second), Term.slots(lost))
                            .contradiction();
        }
        return argument.sayIf(
                        open != 0 && unsure != 0,
                        Form.RIGHT_HERE_AND_WRONG_THERE,
                        Term.row(first),
                        Term.slots(able),
                        Term.row(second),
                        Term.slots(unsure))
                .sayIf(unsure == 0, Form.MUST_BE_RIGHT, Term.row(first), Term.slots(able))
                .sayIf(open == 0, Form.MUST_BE_WRONG, Term.row(second), Term.slots(unsure))
                .gives(Stream.concat(first.inPlace(open), second.notInPlace(unsure)));
    }

    /**
     * Handles a first row that leads and has only one black to spare. In a slot where either row could be right, a
     * black for the second row would also cost the first row one. That cuts the lead by two, so the second row is wrong
     * in every such slot.
     */
    private static Optional<Step> noneForTheSecond(Situation now, ScoredRow first, ScoredRow second) {
        int unlike = first.slotsUnlike(second);
        int lost = unlike & second.sureBlacks;
        int contested = unlike & first.possibleBlacks & second.possibleBlacks;
        if (contested == 0 || first.blacks <= second.blacks) {
            return Optional.empty();
        }
        return difference(now, first, second)
                .using(first.notInPlace(unlike & ~first.possibleBlacks & ~lost))
                .using(second.inPlace(lost))
                .say(Form.COULD_NOT_LEAD, Term.row(second), Term.eitherSlot(contested), Term.row(first))
                .gives(second.notInPlace(contested));
    }

    /**
     * Handles rows that have only one differing slot undecided, while the decided slots already explain the difference
     * in blacks. A black in that slot for either row would change the difference, so neither is right there.
     */
    private static Optional<Step> neither(Situation now, ScoredRow one, ScoredRow other) {
        int unlike = one.slotsUnlike(other);
        int decided = one.sureBlacks | other.sureBlacks;
        int open = unlike & (one.possibleBlacks | other.possibleBlacks) & ~decided;
        int lead = Slots.count(unlike & one.sureBlacks) - Slots.count(unlike & other.sureBlacks);
        if (Slots.count(open) != 1 || lead != one.blacks - other.blacks) {
            return Optional.empty();
        }
        int idle = unlike & ~open & ~decided;
        return difference(now, one, other)
                .using(Stream.concat(one.inPlace(unlike & one.sureBlacks), other.inPlace(unlike & other.sureBlacks)))
                .using(Stream.concat(one.notInPlace(idle), other.notInPlace(idle)))
                .say(Form.NEITHER_IS_RIGHT, Term.slots(open))
                .gives(Stream.concat(one.notInPlace(open), other.notInPlace(open)));
    }

    private static Argument difference(Situation now, ScoredRow first, ScoredRow second) {
        Term both = Term.rows(List.of(first, second));
        int unlike = first.slotsUnlike(second);
        int lead = first.blacks - second.blacks;
        return now.argue(Technique.COMPARE_SLOTS, first, second)
                .sayIf(unlike == 0, Form.SAME_GUESS, both)
                .sayIf(unlike != 0, Form.SLOTS_DIFFER, both, Term.slots(unlike))
                .sayIf(lead == 0, Form.SAME_BLACKS, Term.number(first.blacks))
                .sayIf(
                        lead != 0,
                        Form.LEADS_BY_BLACKS,
                        Term.row(lead > 0 ? first : second),
                        Term.number(Math.abs(lead)));
    }
}
