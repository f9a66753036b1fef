package mastermind.solver.reason;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Fact;

/**
 * This technique compares the totals of two rows. The pegs that both rows have, in any order, earn the same key pegs in
 * both, so any difference comes from the pegs that they do not share.
 */
final class ComparePegs {
    private ComparePegs() {}

    static Stream<Step> in(Situation now) {
        return now.fromPairs(
                ScoredRow::hasOpenKeys,
                (one, other) -> favouring(now, one, other).or(() -> favouring(now, other, one)));
    }

    /**
     * Returns a step if the difference between the totals is possible only when the first row's own pegs earn all that
     * they can and the second row's earn as little as they can, or is not possible at all. It also finds the case in
     * which the first row's lead can come from only one colour.
     */
    private static Optional<Step> favouring(Situation now, ScoredRow first, ScoredRow second) {
        int own = first.pegsBeyond(second);
        int theirs = second.pegsBeyond(first);
        int lead = first.keys - second.keys;
        int able = own & first.possibleKeys;
        int slack = Slots.count(able) - Slots.count(theirs & second.sureKeys) - lead;
        int open = able & ~first.sureKeys;
        int unsure = theirs & second.possibleKeys & ~second.sureKeys;
        if (slack >= Math.max(1, Slots.count(open)) || (slack == 0 && open == 0 && unsure == 0)) {
            return Optional.empty();
        }
        int colour = open == 0 ? 0 : first.colour(Integer.numberOfTrailingZeros(open));
        if (slack > 0 && (lead <= 0 || (able & ~first.slotsOf(colour)) != 0 || (theirs & second.sureKeys) != 0)) {
            return Optional.empty();
        }
        Argument argument = difference(now, first, second)
                .using(first.notEarning(own & ~able))
                .using(second.earning(theirs & second.sureKeys));
        if (slack < 0) {
            return own == 0
                    ? argument.say(Form.SAME_PEGS_EARN_THE_SAME).contradiction()
                    : argument.say(Form.PEGS_CAN_EARN, first.pegs(own), Term.number(Slots.count(able)))
                            .sayIf(
                                    (theirs & second.sureKeys) != 0,
                                    Form.WHILE_THOSE_EARN,
                                    second.pegs(theirs & second.sureKeys),
                                    Term.number(Slots.count(theirs & second.sureKeys)))
                            .contradiction();
        }
        if (slack > 0) {
            int shared = second.copies(colour);
            return argument.say(Form.LEAD_COMES_FROM, Term.colour(colour))
                    .gives(Stream.of(Fact.atLeast(colour, shared + lead)));
        }
        int idle = theirs & ~second.sureKeys;
        return argument.sayIf(
                        open != 0 && unsure != 0,
                        Form.THESE_EARN_AND_THOSE_DO_NOT,
                        Term.number(Slots.count(able)),
                        first.pegs(able),
                        second.pegs(idle))
                .sayIf(unsure == 0, Form.THESE_MUST_EARN, Term.number(Slots.count(able)), first.pegs(able))
                .sayIf(open == 0, Form.THOSE_CANNOT_EARN, second.pegs(idle))
                .gives(Stream.concat(first.earning(open), second.notEarning(unsure)));
    }

    private static Argument difference(Situation now, ScoredRow first, ScoredRow second) {
        Term both = Term.rows(List.of(first, second));
        int own = first.pegsBeyond(second);
        int[] alsoShared = IntStream.concat(first.colours(own), second.colours(second.pegsBeyond(first)))
                .filter(colour -> first.copies(colour) > 0 && second.copies(colour) > 0)
                .distinct()
                .toArray();
        int lead = first.keys - second.keys;
        return now.argue(Technique.COMPARE_PEGS, first, second)
                .sayIf(own == 0, Form.SAME_PEGS, both)
                .sayIf(
                        own != 0,
                        Form.PEGS_DIFFER,
                        Term.row(first),
                        first.pegs(own),
                        Term.row(second),
                        second.pegs(second.pegsBeyond(first)))
                .sayIf(alsoShared.length > 0, Form.A_FURTHER_COPY, Term.pegs(IntStream.of(alsoShared)))
                .sayIf(lead == 0, Form.SAME_COUNT, Term.number(first.keys))
                .sayIf(lead != 0, Form.LEADS_BY, Term.row(lead > 0 ? first : second), Term.number(Math.abs(lead)));
    }
}
