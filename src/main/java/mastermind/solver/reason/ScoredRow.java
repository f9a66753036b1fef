package mastermind.solver.reason;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Clue;
import mastermind.rules.Code;

/**
 * A clue beside what is known: which of its pegs surely earn a key peg or a black, and which still can. The second peg of
 * a colour earns a key peg if the code has that colour twice, and so on. Pegs are named by their slots.
 */
final class ScoredRow {
    static final int UNSTATED = -1;

    final int number;
    final Clue clue;
    final int keys;
    final int blacks;
    final int all;
    final int sureKeys;
    final int possibleKeys;
    final int sureBlacks;
    final int possibleBlacks;

    private final Code guess;
    private final int[] copy;
    private final int[] slotsOf;

    ScoredRow(int number, Clue clue, Known known) {
        this.number = number;
        this.clue = clue;
        guess = clue.guess();
        keys = clue.feedback().kind().statesTotal() ? clue.feedback().total() : UNSTATED;
        blacks = clue.feedback().kind().statesBlacks() ? clue.feedback().black() : UNSTATED;
        all = Slots.all(known.rules);
        copy = new int[guess.pegs()];
        slotsOf = new int[known.rules.colours()];
        for (int slot = 0; slot < copy.length; slot++) {
            slotsOf[colour(slot)] |= 1 << slot;
            copy[slot] = copies(colour(slot));
        }
        sureKeys = Slots.where(copy.length, slot -> known.least(colour(slot)) >= copy[slot]);
        possibleKeys = Slots.where(copy.length, slot -> known.most(colour(slot)) >= copy[slot]);
        sureBlacks = Slots.where(copy.length, slot -> Slots.has(known.heldSlots(colour(slot)), slot));
        possibleBlacks = Slots.where(copy.length, slot -> Slots.has(known.possibleSlots(colour(slot)), slot));
    }

    int colour(int slot) {
        return guess.colourAt(slot);
    }

    IntStream colours(int slots) {
        return Slots.in(slots).map(this::colour);
    }

    Term pegs(int slots) {
        return Term.pegs(colours(slots));
    }

    int slotsOf(int colour) {
        return slotsOf[colour];
    }

    int copies(int colour) {
        return Slots.count(slotsOf[colour]);
    }

    boolean hasOpenKeys() {
        return keys != UNSTATED && sureKeys != possibleKeys;
    }

    boolean hasOpenBlacks() {
        return blacks != UNSTATED && sureBlacks != possibleBlacks;
    }

    /** The pegs that the other row does not have, order aside. */
    int pegsBeyond(ScoredRow other) {
        return Slots.where(copy.length, slot -> copy[slot] > other.copies(colour(slot)));
    }

    int slotsUnlike(ScoredRow other) {
        return Slots.where(copy.length, slot -> colour(slot) != other.colour(slot));
    }

    /** That each of these pegs earns a key peg. */
    Stream<Fact> earning(int slots) {
        return Slots.in(slots).mapToObj(slot -> Fact.atLeast(colour(slot), copy[slot]));
    }

    Stream<Fact> notEarning(int slots) {
        return earning(slots).map(Fact::opposite);
    }

    Stream<Fact> inPlace(int slots) {
        return Slots.in(slots).mapToObj(slot -> Fact.holds(slot, colour(slot)));
    }

    Stream<Fact> notInPlace(int slots) {
        return inPlace(slots).map(Fact::opposite);
    }
}
