package mastermind.solver.reason;

import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Fact;

/** A colour earns no white in a row that has none, or whose whites are known to come from other colours. */
final class NoWhites {
    private final Situation now;
    private final Known known;
    private final ScoredRow row;
    private final int whites;

    private NoWhites(Situation now, ScoredRow row) {
        this.now = now;
        this.row = row;
        known = now.known;
        whites = row.keys - row.blacks;
    }

    static Stream<Step> in(Situation now, ScoredRow row) {
        boolean applies = row.blacks > 0 && row.keys != ScoredRow.UNSTATED;
        return applies ? new NoWhites(now, row).steps() : Stream.of();
    }

    private Stream<Step> steps() {
        int sure = row.colours(row.sureKeys).distinct().map(this::sureWhites).sum();
        if (sure > whites) {
            return citingWhites()
                    .say(Form.TOO_MANY_WHITES, Term.row(row), Term.number(whites), whitePegs(), Term.number(sure))
                    .contradiction()
                    .stream();
        }
        return sure < whites
                ? Stream.of()
                : row.colours(row.possibleKeys)
                        .distinct()
                        .filter(colour -> sureWhites(colour) == 0)
                        .mapToObj(this::withoutWhite)
                        .flatMap(Optional::stream);
    }

    /**
     * Returns the fewest whites that the colour earns in the row: the number of its pegs that surely earn a key peg,
     * less the number that can be in place.
     */
    private int sureWhites(int colour) {
        int own = row.slotsOf(colour);
        return Math.max(0, Slots.count(own & row.sureKeys) - Slots.count(own & row.possibleBlacks));
    }

    private Optional<Step> withoutWhite(int colour) {
        int own = row.slotsOf(colour);
        int misplaced = own & ~row.possibleBlacks;
        int earning = own & row.sureKeys;
        int heldElsewhere = known.heldSlots(colour) & ~own;
        Term name = Term.pegs(IntStream.of(colour));
        if (misplaced == own) {
            return opening()
                    .using(row.notInPlace(own))
                    .say(Form.CAN_ONLY_EARN_WHITE, name)
                    .gives(Stream.of(Fact.out(colour)));
        }
        if (earning != 0
                && Slots.count(earning) == Slots.count(own & ~misplaced)
                && (own & ~misplaced & ~row.sureBlacks) != 0) {
            return opening()
                    .using(row.earning(earning))
                    .using(row.notInPlace(misplaced))
                    .say(Form.MUST_EARN_BLACK, row.pegs(earning))
                    .gives(row.inPlace(own & ~misplaced));
        }
        if (heldElsewhere != 0 && misplaced == 0) {
            int slot = Integer.numberOfTrailingZeros(heldElsewhere);
            return opening()
                    .using(Stream.of(Fact.holds(slot, colour)))
                    .say(Form.WOULD_PAIR_UP, name, Term.slot(slot))
                    .gives(row.inPlace(own));
        }
        Stream<Fact> nowhereElse = Slots.in(row.all & ~own).mapToObj(slot -> Fact.lacks(slot, colour));
        if (row.copies(colour) > row.blacks) {
            return opening()
                    .say(Form.MORE_COPIES_THAN_BLACKS, Term.number(row.blacks), row.pegs(own), name)
                    .gives(nowhereElse);
        }
        int wrong = Integer.lowestOneBit(misplaced);
        return wrong == 0
                ? Optional.empty()
                : opening()
                        .using(row.notInPlace(wrong))
                        .say(Form.ONE_COPY_IS_MISPLACED, name, Term.slots(wrong))
                        .gives(nowhereElse);
    }

    private Argument opening() {
        return whites == 0
                ? now.argue(Technique.NO_WHITES, row).say(Form.NO_WHITES, Term.row(row))
                : citingWhites().say(Form.WHITES_ARE_SPENT, Term.row(row), Term.number(whites), whitePegs());
    }

    private Argument citingWhites() {
        int slots = Slots.where(now.rules.pegs(), slot -> sureWhites(row.colour(slot)) > 0);
        return now.argue(Technique.NO_WHITES, row)
                .using(row.earning(slots & row.sureKeys))
                .using(row.notInPlace(slots & ~row.possibleBlacks));
    }

    private Term whitePegs() {
        return Term.pegs(row.colours(row.sureKeys)
                .distinct()
                .flatMap(colour -> IntStream.generate(() -> colour).limit(sureWhites(colour))));
    }
}
