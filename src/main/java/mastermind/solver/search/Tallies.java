package mastermind.solver.search;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;

/**
 * This class states the rows as equations, called tallies. A row has one tally for its blacks and one for its total,
 * where it states them. A tally has one fact for each slot, and says how many of those facts are true.
 *
 * <p>For blacks, the fact is that the slot holds the guess's colour. For a total, the fact for the k-th peg of a colour
 * is that the secret has at least k copies of it. The tallies never change, and all the nodes of a search share them.
 */
final class Tallies {
    static final int SLOT_BITS = 4;
    static final int SLOT_MASK = (1 << SLOT_BITS) - 1;

    final Rules rules;
    final int size;
    /** This is the most copies of one colour in any guess whose total is known, and at least 1. */
    final int mostCopies;
    /**
     * This lists where each fact occurs. An entry packs a tally and a slot, and the entries of one fact run from its
     * {@code firstMention} up to that of the next fact.
     */
    final int[] mentions;

    final int[] firstMention;
    /** This array and the next list the tallies that count blacks and those that count totals. */
    final int[] ofBlacks;

    final int[] ofTotals;

    /**
     * These guesses meet their own tallies but are not the secret. Under rules that give only totals, they earned a
     * full total and did not win.
     */
    final Set<Code> excluded;

    private final boolean[] countsBlacks;
    private final int[] facts;
    private final int[] targets;

    Tallies(Position position) {
        if (position.lies() > 0 || position.rules().scoring() != Scoring.STANDARD) {
            throw new IllegalArgumentException("the search cannot state lies or another scoring: " + position);
        }
        rules = position.rules();
        size = position.rows().stream()
                .map(clue -> clue.feedback().kind())
                .mapToInt(kind -> (kind.statesBlacks() ? 1 : 0) + (kind.statesTotal() ? 1 : 0))
                .sum();
        excluded = excludedBy(position);
        countsBlacks = new boolean[size];
        facts = new int[size << SLOT_BITS];
        targets = new int[size];
        firstMention = new int[PackedFact.limit(rules) + 1];
        mentions = new int[size * rules.pegs()];
        int[] copies = new int[rules.colours()];
        int most = 1;
        int tally = 0;
        for (Clue clue : position.rows()) {
            if (clue.feedback().kind().statesBlacks()) {
                targets[tally] = clue.feedback().black();
                countsBlacks[tally] = true;
                addBlacks(tally++, clue.guess());
            }
            if (clue.feedback().kind().statesTotal()) {
                targets[tally] = clue.feedback().total();
                most = Math.max(most, addTotal(tally++, clue.guess(), copies));
            }
        }
        ofBlacks = IntStream.range(0, size).filter(this::countsBlacks).toArray();
        ofTotals = IntStream.range(0, size).filter(each -> !countsBlacks(each)).toArray();
        mostCopies = most;
        indexMentions();
    }

    private static Set<Code> excludedBy(Position position) {
        Set<Code> excluded = new HashSet<>();
        for (Clue clue : position.rows()) {
            if (position.rules().isFullTotalWithoutWin(clue)) {
                excluded.add(clue.guess());
            }
        }
        return excluded;
    }

    boolean countsBlacks(int tally) {
        return countsBlacks[tally];
    }

    int fact(int tally, int slot) {
        return facts[tally << SLOT_BITS | slot];
    }

    int target(int tally) {
        return targets[tally];
    }

    /**
     * Returns the fact's gain, which is the number of tallies that mention it and so would count it if it were true.
     */
    int gain(int fact) {
        return firstMention[fact + 1] - firstMention[fact];
    }

    private void addBlacks(int tally, Code guess) {
        for (int slot = 0; slot < rules.pegs(); slot++) {
            mention(tally, slot, PackedFact.holds(slot, guess.colourAt(slot)));
        }
    }

    /**
     * Adds the facts of a tally for a total, and returns the most copies of one colour in the guess. {@code copies} is
     * working space, and is all zeros before and after.
     */
    private int addTotal(int tally, Code guess, int[] copies) {
        int most = 0;
        for (int slot = 0; slot < rules.pegs(); slot++) {
            int colour = guess.colourAt(slot);
            mention(tally, slot, PackedFact.exceeds(colour, copies[colour]++));
            most = Math.max(most, copies[colour]);
        }
        for (int slot = 0; slot < rules.pegs(); slot++) {
            copies[guess.colourAt(slot)] = 0;
        }
        return most;
    }

    private void mention(int tally, int slot, int fact) {
        facts[tally << SLOT_BITS | slot] = fact;
        firstMention[fact]++;
    }

    /**
     * Fills {@link #mentions} by a counting sort. The running sums first point just past each fact's entries, and
     * filling in the entries moves each sum back to the first of them.
     */
    private void indexMentions() {
        for (int fact = 1; fact < firstMention.length; fact++) {
            firstMention[fact] += firstMention[fact - 1];
        }
        for (int tally = 0; tally < size; tally++) {
            for (int slot = 0; slot < rules.pegs(); slot++) {
                mentions[--firstMention[fact(tally, slot)]] = tally << SLOT_BITS | slot;
            }
        }
    }
}
