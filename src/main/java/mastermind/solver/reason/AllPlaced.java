package mastermind.solver.reason;

import java.util.Optional;
import java.util.stream.Stream;
import mastermind.rules.Fact;

/** Once every copy of a colour has its slot, no other slot holds that colour. */
final class AllPlaced {
    private AllPlaced() {}

    static Stream<Step> in(Situation now) {
        return now.known.colours().mapToObj(colour -> in(now, colour)).flatMap(Optional::stream);
    }

    private static Optional<Step> in(Situation now, int colour) {
        Known known = now.known;
        int held = known.heldSlots(colour);
        int excess = Slots.count(held) - known.most(colour);
        if (excess < 0 || (excess == 0 && held == known.possibleSlots(colour))) {
            return Optional.empty();
        }
        Argument argument = now.argue(Technique.ALL_PLACED)
                .using(Slots.in(held).mapToObj(slot -> Fact.holds(slot, colour)))
                .using(Stream.of(Fact.atMost(colour, known.most(colour))));
        if (excess > 0) {
            return argument.say(now.rules.secretRepeats() ? Form.TOO_MANY_PLACED : Form.NO_REPEATS)
                    .contradiction();
        }
        return argument.say(now.rules.secretRepeats() ? Form.ALL_PLACED : Form.NO_REPEATS)
                .gives(Slots.in(known.possibleSlots(colour) & ~held).mapToObj(slot -> Fact.lacks(slot, colour)));
    }
}
