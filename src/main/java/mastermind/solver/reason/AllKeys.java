package mastermind.solver.reason;

import java.util.Optional;
import java.util.stream.Stream;
import mastermind.rules.Fact;

/**
 * This technique reads a row that has a key peg for every peg: the code has exactly the row's pegs. If the key pegs are
 * all black, the row is the code.
 */
final class AllKeys {
    private AllKeys() {}

    static Optional<Step> in(Situation now, ScoredRow row) {
        int pegs = now.rules.pegs();
        if (row.blacks == pegs && row.possibleBlacks == row.all) {
            return now.argue(Technique.ALL_KEYS, row)
                    .say(Form.ALL_BLACKS, Term.row(row))
                    .gives(row.inPlace(row.all));
        }
        if (row.keys != pegs || row.possibleKeys != row.all) {
            return Optional.empty();
        }
        Stream<Fact> noOthers = now.known.colours().mapToObj(colour -> Fact.atMost(colour, row.copies(colour)));
        return now.argue(Technique.ALL_KEYS, row)
                .say(Form.ALL_KEYS, Term.row(row))
                .gives(Stream.concat(row.earning(row.all), noOthers))
                .or(() -> inAnotherOrder(now, row));
    }

    /**
     * Handles a row that has a full total but did not win, under rules that give only totals. At least two of its pegs
     * are out of place, so if all but two are known to be in place, those two are not.
     */
    private static Optional<Step> inAnotherOrder(Situation now, ScoredRow row) {
        int open = row.all & ~row.sureBlacks;
        if (Slots.count(open) > 2 || !now.rules.isFullTotalWithoutWin(row.clue)) {
            return Optional.empty();
        }
        Argument argument = now.argue(Technique.ALL_KEYS, row)
                .using(row.inPlace(row.sureBlacks))
                .say(Form.NOT_THE_CODE, Term.row(row));
        return Slots.count(open) < 2 ? argument.contradiction() : argument.gives(row.notInPlace(open));
    }
}
