package mastermind.solver.reason;

import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Fact;

/** This technique counts a row's key pegs against its pegs that are known to earn one, or known not to. */
final class CountTheRest {
    private CountTheRest() {}

    static Stream<Step> in(Situation now, ScoredRow row) {
        if (row.keys == ScoredRow.UNSTATED
                || (row.keys == Slots.count(row.sureKeys) && row.sureKeys == row.possibleKeys)) {
            return Stream.of();
        }
        int spare = Slots.count(row.possibleKeys) - row.keys;
        int left = row.keys - Slots.count(row.sureKeys);
        if (spare <= 0 || left <= 0) {
            return (spare < 0 || left > 0 ? allAreNeeded(now, row) : noneIsLeft(now, row)).stream();
        }
        return row.colours(row.possibleKeys & ~row.sureKeys)
                .distinct()
                .filter(colour -> row.copies(colour) > 1)
                .boxed()
                .flatMap(colour -> Stream.concat(
                        someAreNeeded(now, row, colour).stream(), notAllCopies(now, row, colour).stream()));
    }

    private static Optional<Step> allAreNeeded(Situation now, ScoredRow row) {
        int[] able = row.colours(row.possibleKeys).distinct().toArray();
        if (able.length == 1 && Slots.count(row.possibleKeys) == row.keys) {
            // Only one colour can earn the key pegs. This argument does not need to cite the upper limit on that
            // colour's copies.
            return someAreNeeded(now, row, able[0]);
        }
        Argument argument = now.argue(Technique.COUNT_THE_REST, row).using(row.notEarning(row.all & ~row.possibleKeys));
        if (row.possibleKeys == 0) {
            return argument.say(Form.NONE_CAN_EARN, Term.row(row), Term.number(row.keys))
                    .contradiction();
        }
        Term[] terms = {Term.row(row), Term.number(row.keys), row.pegs(row.possibleKeys)};
        return Slots.count(row.possibleKeys) < row.keys
                ? argument.say(Form.TOO_FEW_CAN_EARN, terms).contradiction()
                : argument.say(Form.ONLY_THESE_CAN_EARN, terms).gives(row.earning(row.possibleKeys));
    }

    private static Optional<Step> noneIsLeft(Situation now, ScoredRow row) {
        Argument argument = now.argue(Technique.COUNT_THE_REST, row).using(row.earning(row.sureKeys));
        int earned = Slots.count(row.sureKeys);
        if (earned > row.keys) {
            return argument.say(
                            Form.TOO_MANY_EARN,
                            Term.row(row),
                            Term.number(row.keys),
                            row.pegs(row.sureKeys),
                            Term.number(earned))
                    .contradiction();
        }
        return row.keys == 0
                ? Optional.empty()
                : argument.say(Form.KEYS_ARE_SPENT, Term.row(row), Term.number(row.keys), row.pegs(row.sureKeys))
                        .gives(row.notEarning(row.possibleKeys & ~row.sureKeys));
    }

    /**
     * Returns a step that gives a least number of copies of the colour, if the row's other colours cannot earn all its
     * key pegs.
     */
    private static Optional<Step> someAreNeeded(Situation now, ScoredRow row, int colour) {
        int others = row.all & ~row.slotsOf(colour);
        int needed = row.keys - Slots.count(others & row.possibleKeys);
        if (needed <= now.known.least(colour)) {
            return Optional.empty();
        }
        return now.argue(Technique.COUNT_THE_REST, row)
                .using(row.notEarning(others & ~row.possibleKeys))
                .sayIf(
                        needed == row.keys,
                        Form.ONE_COLOUR_CAN_EARN,
                        Term.row(row),
                        Term.number(row.keys),
                        Term.colour(colour))
                .sayIf(
                        needed < row.keys,
                        Form.OTHERS_FALL_SHORT,
                        Term.row(row),
                        Term.number(row.keys),
                        Term.colour(colour),
                        Term.number(row.keys - needed))
                .gives(Stream.of(Fact.atLeast(colour, needed)));
    }

    /** Returns a step that limits the copies of the colour, if one more copy would give the row too many key pegs. */
    private static Optional<Step> notAllCopies(Situation now, ScoredRow row, int colour) {
        int others = row.sureKeys & ~row.slotsOf(colour);
        int most = row.keys - Slots.count(others);
        if (most >= Math.min(row.copies(colour), now.known.most(colour))) {
            return Optional.empty();
        }
        Term tooMany = Term.pegs(IntStream.concat(
                row.colours(others), row.colours(row.slotsOf(colour)).limit(most + 1L)));
        return now.argue(Technique.COUNT_THE_REST, row)
                .using(row.earning(others))
                .say(Form.WOULD_EARN_MORE, Term.row(row), Term.number(row.keys), tooMany, Term.number(row.keys + 1))
                .gives(Stream.of(Fact.atMost(colour, most)));
    }
}
