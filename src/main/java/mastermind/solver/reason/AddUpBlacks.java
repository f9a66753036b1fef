package mastermind.solver.reason;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mastermind.rules.Fact;

/**
 * This technique adds up the blacks of rows that cannot earn a black in the same slot, so that each black needs a slot
 * of its own. If the blacks need every slot that is open to them, each of those slots holds a colour that one of the
 * rows has there. If they need more slots, the rows contradict each other.
 */
final class AddUpBlacks {
    private AddUpBlacks() {}

    static Stream<Step> in(Situation now) {
        return Stream.concat(
                now.fromPairs(
                        AddUpBlacks::hasBlacks,
                        (one, other) -> areApart(one, other) ? of(now, List.of(one, other)) : Optional.empty()),
                now.groups(AddUpBlacks::hasBlacks, AddUpBlacks::areApart).flatMap(rows -> of(now, rows).stream()));
    }

    private static boolean areApart(ScoredRow one, ScoredRow other) {
        return (one.possibleBlacks & ~one.slotsUnlike(other)) == 0;
    }

    private static boolean hasBlacks(ScoredRow row) {
        return row.hasOpenBlacks() && row.blacks > 0;
    }

    private static Optional<Step> of(Situation now, List<ScoredRow> rows) {
        int blacks = 0;
        int slots = 0;
        for (ScoredRow row : rows) {
            blacks += row.blacks;
            slots |= row.possibleBlacks;
        }
        if (blacks < Slots.count(slots)) {
            return Optional.empty();
        }
        Argument argument = now.argue(Technique.ADD_UP_BLACKS, rows)
                .say(Form.BLACKS_IN_DIFFERENT_SLOTS, Term.rows(rows), Term.number(blacks));
        for (ScoredRow row : rows) {
            int alike = rows.stream()
                    .filter(other -> other.number != row.number)
                    .mapToInt(other -> ~row.slotsUnlike(other))
                    .reduce(0, (one, other) -> one | other);
            argument.using(row.notInPlace(row.all & (alike | ~slots)));
        }
        if (blacks > Slots.count(slots)) {
            return argument.say(Form.TOO_FEW_SLOTS, Term.slots(slots)).contradiction();
        }
        return argument.say(
                        slots == Slots.all(now.rules) ? Form.ONE_IS_RIGHT_EVERYWHERE : Form.ONE_IS_RIGHT_IN_EACH,
                        Term.slots(slots))
                .gives(Slots.in(slots)
                        .boxed()
                        .flatMap(slot -> now.known
                                .colours()
                                .filter(colour -> rows.stream().noneMatch(row -> row.colour(slot) == colour))
                                .mapToObj(colour -> Fact.lacks(slot, colour))));
    }
}
