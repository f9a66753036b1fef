package mastermind.solver.search;

import java.util.Arrays;
import java.util.stream.IntStream;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Fact;
import mastermind.rules.Position;
import mastermind.rules.Rules;

/**
 * A node holds what is known at one point of a search: the colours that each slot may hold, the least and most copies
 * of each colour, and what each tally still needs from its open facts. A tally is one count of a row, its blacks or its
 * total, which says how many of the row's facts are true.
 *
 * <p>A change records its direct effect at once and marks what to look at again; {@link #settle} draws the
 * consequences. In a settled node, a tally with open facts needs some of them but not all.
 */
public final class Node {
    final Tallies tallies;
    /** For each colour, this holds the slots that have it or still may. */
    final int[] slotsOf;

    final byte[] least;
    final byte[] most;
    /** For each tally, this holds the slots whose facts are undecided. */
    final char[] open;

    final byte[] need;
    /** These are the slots whose colour is not yet decided. */
    int emptySlots;
    /** This is the number of spare pegs, which are those that the least counts of the colours do not account for. */
    int sparePegs;

    /** These are the colours whose number of copies is undecided. */
    final long[] undecidedColours = new long[2];

    // The next three fields mark the colours, tallies and slots that Propagation has yet to look at.
    final long[] changedColours = new long[2];
    final long[] forcedTallies;
    int changedSlots;
    boolean failed;

    private final long[] coloursOf;

    Node(Tallies tallies) {
        this.tallies = tallies;
        slotsOf = new int[tallies.rules.colours()];
        least = new byte[slotsOf.length];
        most = new byte[slotsOf.length];
        coloursOf = new long[2 * tallies.rules.pegs()];
        open = new char[tallies.size];
        need = new byte[tallies.size];
        forcedTallies = new long[(tallies.size + Long.SIZE - 1) / Long.SIZE];
    }

    /** Returns the node that holds what the clues say before anything is assumed. It is not yet settled. */
    public static Node root(Position position) {
        Rules rules = position.rules();
        Node root = new Node(new Tallies(position));
        root.sparePegs = rules.pegs();
        root.emptySlots = (1 << rules.pegs()) - 1;
        root.changedSlots = root.emptySlots;
        Arrays.fill(root.slotsOf, root.emptySlots);
        Arrays.fill(root.most, (byte) (rules.guessRepeats() ? rules.pegs() : 1));
        Arrays.fill(root.open, (char) root.emptySlots);
        for (int colour = 0; colour < rules.colours(); colour++) {
            Bits.addColour(root.undecidedColours, 0, colour);
        }
        for (int word = 0; word < root.coloursOf.length; word++) {
            root.coloursOf[word] = root.undecidedColours[word % 2];
        }
        for (int tally = 0; tally < root.tallies.size; tally++) {
            root.need[tally] = (byte) Math.min(root.tallies.target(tally), rules.pegs() + 1);
            root.review(tally);
        }
        // A guess may have more copies of a colour than the secret can. Lowering the limit with atMost tells the
        // tallies that those copies earn nothing.
        for (int colour = 0; colour < rules.colours() && !rules.secretRepeats(); colour++) {
            root.atMost(colour, rules.mostCopies());
        }
        position.givenFacts().forEach(root::assume);
        for (Clue clue : position.rows()) {
            if (clue.feedback().isMarks()) {
                clue.markedFacts(rules).forEach(root::assume);
            }
        }
        return root;
    }

    public void assume(Fact fact) {
        switch (fact.kind()) {
            case HOLDS -> place(fact.slot(), fact.colour());
            case LACKS -> ban(fact.slot(), fact.colour());
            case AT_LEAST -> atLeast(fact.colour(), fact.copies());
            case AT_MOST -> atMost(fact.colour(), fact.copies());
        }
    }

    public Node copy() {
        return new Node(tallies).copyFrom(this);
    }

    Node copyFrom(Node other) {
        System.arraycopy(other.slotsOf, 0, slotsOf, 0, slotsOf.length);
        System.arraycopy(other.least, 0, least, 0, least.length);
        System.arraycopy(other.most, 0, most, 0, most.length);
        System.arraycopy(other.coloursOf, 0, coloursOf, 0, coloursOf.length);
        System.arraycopy(other.open, 0, open, 0, open.length);
        System.arraycopy(other.need, 0, need, 0, need.length);
        System.arraycopy(other.undecidedColours, 0, undecidedColours, 0, 2);
        System.arraycopy(other.changedColours, 0, changedColours, 0, 2);
        System.arraycopy(other.forcedTallies, 0, forcedTallies, 0, forcedTallies.length);
        emptySlots = other.emptySlots;
        sparePegs = other.sparePegs;
        changedSlots = other.changedSlots;
        failed = other.failed;
        return this;
    }

    public boolean mayHold(int slot, int colour) {
        return Bits.has(slotsOf[colour], slot);
    }

    /** Returns the least colour that is at least {@code from} and that the slot may hold, or -1 if there is none. */
    int nextColour(int slot, int from) {
        return Bits.nextColour(coloursOf, 2 * slot, from);
    }

    /**
     * Returns the least colour that is at least {@code from} and whose number of copies is undecided, or -1 if there is
     * none.
     */
    int nextUndecidedColour(int from) {
        return Bits.nextColour(undecidedColours, 0, from);
    }

    int undecidedColourCount() {
        return Long.bitCount(undecidedColours[0]) + Long.bitCount(undecidedColours[1]);
    }

    /** Returns the node's code. The node must have no empty slot. */
    Code code() {
        int[] colours = new int[tallies.rules.pegs()];
        Arrays.setAll(colours, slot -> nextColour(slot, 0));
        return Code.of(colours);
    }

    /** Returns how many of the {@link Tallies#excluded} codes lie within the node. */
    int excludedCodes() {
        int codes = 0;
        for (Code code : tallies.excluded) {
            boolean within = IntStream.range(0, code.pegs()).allMatch(slot -> mayHold(slot, code.colourAt(slot)))
                    && IntStream.range(0, least.length)
                            .allMatch(colour ->
                                    least[colour] <= code.count(colour) && code.count(colour) <= most[colour]);
            codes += within ? 1 : 0;
        }
        return codes;
    }

    int choices(int slot) {
        return Long.bitCount(coloursOf[2 * slot]) + Long.bitCount(coloursOf[2 * slot + 1]);
    }

    int placed(int colour) {
        return Integer.bitCount(slotsOf[colour] & ~emptySlots);
    }

    void affirm(int fact) {
        if (PackedFact.isCount(fact)) {
            atLeast(PackedFact.colour(fact), PackedFact.index(fact) + 1);
        } else {
            place(PackedFact.index(fact), PackedFact.colour(fact));
        }
    }

    void deny(int fact) {
        if (PackedFact.isCount(fact)) {
            atMost(PackedFact.colour(fact), PackedFact.index(fact));
        } else {
            ban(PackedFact.index(fact), PackedFact.colour(fact));
        }
    }

    public void place(int slot, int colour) {
        if (!mayHold(slot, colour)) {
            failed = true;
        } else if (Bits.has(emptySlots, slot)) {
            for (int other = nextColour(slot, 0); other >= 0; other = nextColour(slot, other + 1)) {
                if (other != colour) {
                    ban(slot, other);
                }
            }
            emptySlots &= ~(1 << slot);
            decide(PackedFact.holds(slot, colour), 1);
        }
    }

    public void ban(int slot, int colour) {
        if (mayHold(slot, colour)) {
            failed |= !Bits.has(emptySlots, slot);
            slotsOf[colour] &= ~(1 << slot);
            Bits.removeColour(coloursOf, 2 * slot, colour);
            changedSlots |= 1 << slot;
            decide(PackedFact.holds(slot, colour), 0);
        }
    }

    public void atLeast(int colour, int copies) {
        failed |= copies > most[colour] || copies - least[colour] > sparePegs;
        while (!failed && least[colour] < copies) {
            decide(PackedFact.exceeds(colour, least[colour]++), 1);
            // Fewer spare pegs lower the most copies that the other colours can have. That decides no fact of any row
            // until the spare pegs are fewer than a guess's copies of one colour, so the colours are marked only then.
            if (--sparePegs < tallies.mostCopies) {
                changedColours[0] |= undecidedColours[0];
                changedColours[1] |= undecidedColours[1];
            }
        }
    }

    public void atMost(int colour, int copies) {
        failed |= copies < least[colour];
        while (!failed && most[colour] > copies) {
            decide(PackedFact.exceeds(colour, --most[colour]), 0);
        }
    }

    /** Draws the consequences of every change so far. Returns false if that shows that no code is left. */
    public boolean settle() {
        return Propagation.settle(this);
    }

    private void decide(int fact, int earned) {
        Bits.addColour(changedColours, 0, PackedFact.colour(fact));
        for (int at = tallies.firstMention[fact], end = tallies.firstMention[fact + 1]; at < end; at++) {
            int mention = tallies.mentions[at];
            int tally = mention >> Tallies.SLOT_BITS;
            open[tally] = (char) (open[tally] & ~(1 << (mention & Tallies.SLOT_MASK)));
            need[tally] = (byte) (need[tally] - earned);
            review(tally);
        }
    }

    /** Marks a tally that needs all its open facts or none of them, and fails the node if the tally cannot be met. */
    private void review(int tally) {
        int needed = need[tally];
        int surplus = Integer.bitCount(open[tally]) - needed;
        if (needed <= 0 || surplus <= 0) {
            failed |= (needed | surplus) < 0;
            forcedTallies[tally >> 6] |= 1L << tally;
        }
    }
}
