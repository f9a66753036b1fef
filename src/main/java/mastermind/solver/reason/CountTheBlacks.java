package mastermind.solver.reason;

import java.util.Optional;

/** This technique counts a row's blacks against its pegs that are known to be in place, or known not to be. */
final class CountTheBlacks {
    private CountTheBlacks() {}

    static Optional<Step> in(Situation now, ScoredRow row) {
        int spare = Slots.count(row.possibleBlacks) - row.blacks;
        int left = row.blacks - Slots.count(row.sureBlacks);
        if (row.blacks == ScoredRow.UNSTATED || (spare == 0 && left == 0) || (spare > 0 && left > 0)) {
            return Optional.empty();
        }
        Argument argument = now.argue(Technique.COUNT_THE_BLACKS, row);
        return spare < 0 || left > 0 ? allAreNeeded(argument, row) : noneIsLeft(argument, row);
    }

    private static Optional<Step> allAreNeeded(Argument argument, ScoredRow row) {
        argument.using(row.notInPlace(row.all & ~row.possibleBlacks));
        if (row.possibleBlacks == 0) {
            return argument.say(Form.NONE_CAN_BE_IN_PLACE, Term.row(row), Term.number(row.blacks))
                    .contradiction();
        }
        Term[] terms = {Term.row(row), Term.number(row.blacks), Term.slots(row.possibleBlacks)};
        return Slots.count(row.possibleBlacks) < row.blacks
                ? argument.say(Form.TOO_FEW_IN_PLACE, terms).contradiction()
                : argument.say(Form.ONLY_THESE_IN_PLACE, terms).gives(row.inPlace(row.possibleBlacks));
    }

    private static Optional<Step> noneIsLeft(Argument argument, ScoredRow row) {
        argument.using(row.inPlace(row.sureBlacks));
        Term[] terms = {Term.row(row), Term.number(row.blacks), Term.slots(row.sureBlacks)};
        if (Slots.count(row.sureBlacks) > row.blacks) {
            return argument.say(Form.TOO_MANY_IN_PLACE, terms).contradiction();
        }
        return row.blacks == 0
                ? Optional.empty()
                : argument.say(Form.BLACKS_ARE_SPENT, terms)
                        .gives(row.notInPlace(row.possibleBlacks & ~row.sureBlacks));
    }
}
