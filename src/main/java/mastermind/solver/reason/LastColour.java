package mastermind.solver.reason;

import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Fact;

/** This technique fills a slot for which only one colour is left. */
final class LastColour {
    private LastColour() {}

    static Stream<Step> in(Situation now) {
        return IntStream.range(0, now.rules.pegs())
                .mapToObj(slot -> in(now, slot))
                .flatMap(Optional::stream);
    }

    private static Optional<Step> in(Situation now, int slot) {
        Known known = now.known;
        int[] left = known.colours()
                .filter(colour -> Slots.has(known.possibleSlots(colour), slot))
                .limit(2)
                .toArray();
        if (left.length > 1 || (left.length == 1 && Slots.has(known.heldSlots(left[0]), slot))) {
            return Optional.empty();
        }
        Argument argument = now.argue(Technique.LAST_COLOUR)
                .using(known.colours()
                        .mapToObj(colour -> Fact.lacks(slot, colour))
                        .filter(known::has));
        if (left.length == 0) {
            return argument.say(Form.NO_COLOUR_LEFT, Term.slot(slot)).contradiction();
        }
        boolean onlyColour =
                known.colours().filter(colour -> known.most(colour) > 0).count() == 1;
        int slots = onlyColour ? known.possibleSlots(left[0]) & ~known.heldSlots(left[0]) : 1 << slot;
        return argument.using(known.colours()
                        .filter(colour -> onlyColour && colour != left[0])
                        .mapToObj(Fact::out))
                .say(Form.ONE_COLOUR_LEFT, Term.slots(slots))
                .gives(Slots.in(slots).mapToObj(each -> Fact.holds(each, left[0])));
    }
}
