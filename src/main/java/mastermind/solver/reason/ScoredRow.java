package mastermind.solver.reason;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Fact;
import mastermind.rules.Feedback;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;

/**
 * This class compares one clue with what is known. It records which pegs of the guess surely earn a key peg or a black,
 * and which still can.
 *
 * <p>The first peg of a colour earns a key peg if the code has that colour, the second if the code has it twice, and so
 * on. A peg is named by its slot, and a set of pegs is a set of {@link Slots}.
 */
final class ScoredRow {
    static final int UNSTATED = -1;

    final int number;
    final Clue clue;
    /**
     * This is the row's total of key pegs, or {@link #UNSTATED}. It is also unstated if the scoring may give this row
     * another total than the standard scoring does, because the techniques assume the standard one.
     */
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
        // Marks are read one by one, and their counts add nothing to that.
        Feedback said = clue.feedback();
        boolean counts = !said.isMarks();
        keys = counts && said.kind().statesTotal() && (said.total() == 0 || isScoredAsUsual(guess, known.rules))
                ? said.total()
                : UNSTATED;
        blacks = counts && said.kind().statesBlacks() ? said.black() : UNSTATED;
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

    /** Returns whether the guess earns the same total as under the standard scoring, whatever the secret is. */
    private static boolean isScoredAsUsual(Code guess, Rules rules) {
        return rules.scoring() == Scoring.STANDARD
                || guess.colours()
                        .map(guess::count)
                        .distinct()
                        .allMatch(copies -> IntStream.rangeClosed(0, rules.mostCopies())
                                .allMatch(hidden -> keysFor(copies, hidden, rules)
                                        .allMatch(keys -> keys == Math.min(copies, hidden))));
    }

    /**
     * Returns the numbers of key pegs that a colour can earn with these numbers of copies in the guess and in the
     * secret. It covers every possible number of blacks and every scoring that the rules allow.
     */
    static IntStream keysFor(int inGuess, int inSecret, Rules rules) {
        return IntStream.rangeClosed(Math.max(0, inGuess + inSecret - rules.pegs()), Math.min(inGuess, inSecret))
                .flatMap(blacks -> rules.scorings().stream()
                        .mapToInt(scoring -> blacks + scoring.whites(blacks, inGuess, inSecret)));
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

    /** Returns the slots of the pegs that the other row does not have, when their order is ignored. */
    int pegsBeyond(ScoredRow other) {
        return Slots.where(copy.length, slot -> copy[slot] > other.copies(colour(slot)));
    }

    int slotsUnlike(ScoredRow other) {
        return Slots.where(copy.length, slot -> colour(slot) != other.colour(slot));
    }

    /** Returns the facts that say that each of these pegs earns a key peg. */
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
