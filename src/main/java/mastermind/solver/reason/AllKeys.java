package mastermind.solver.reason;

import java.util.Optional;
import java.util.stream.Stream;
import mastermind.rules.Fact;

/** A row with a key peg for every peg has just the pegs of the code. If all are black, it is the code. */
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

    /** A full total that did not win has at least two pegs out of place. */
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
