package mastermind.solver.reason;

import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Fact;

/**
 * This technique counts the slots that are left for a colour. The colour has no more copies than that, and it fills all
 * those slots if it is known to have that many copies.
 */
final class LastSlot {
    private LastSlot() {}

    static Stream<Step> in(Situation now) {
        return now.known.colours().mapToObj(colour -> in(now, colour)).flatMap(Optional::stream);
    }

    private static Optional<Step> in(Situation now, int colour) {
        Known known = now.known;
        int slots = known.possibleSlots(colour);
        int room = Slots.count(slots);
        int least = known.least(colour);
        boolean fills = room == least && slots != known.heldSlots(colour);
        if (!fills && room >= least && room >= known.most(colour)) {
            return Optional.empty();
        }
        Argument argument = now.argue(Technique.LAST_SLOT)
                .using(Slots.in(Slots.all(now.rules) & ~slots).mapToObj(slot -> Fact.lacks(slot, colour)))
                .sayIf(room == 0, Form.NO_SLOT_LEFT, Term.colour(colour))
                .sayIf(room > 0, Form.SLOTS_LEFT, Term.colour(colour), Term.slots(slots));
        if (room < least) {
            return argument.using(Stream.of(Fact.atLeast(colour, room + 1)))
                    .say(
                            Form.YET_IN_THE_CODE,
                            Term.pegs(IntStream.generate(() -> colour).limit(room + 1L)))
                    .contradiction();
        }
        return fills
                ? argument.using(Stream.of(Fact.atLeast(colour, least)))
                        .gives(Slots.in(slots).mapToObj(slot -> Fact.holds(slot, colour)))
                : argument.gives(Stream.of(Fact.atMost(colour, room)));
    }
}
