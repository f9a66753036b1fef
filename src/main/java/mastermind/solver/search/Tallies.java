package mastermind.solver.search;

import mastermind.rules.Board;
import mastermind.rules.Clue;
import mastermind.rules.Clues;

/**
 * The rows as equations. Each row gives two tallies of one fact per slot: tally {@code 2 * row} counts the black key
 * pegs, and tally {@code 2 * row + 1} counts all of them. Immutable, and shared by all the nodes of a search.
 */
final class Tallies {
    static final int SLOT_BITS = 4;
    static final int SLOT_MASK = (1 << SLOT_BITS) - 1;

    final Board board;
    final int size;
    /** The most copies of one colour in any guess. */
    final int mostCopies;
    /** Each entry is a tally and a slot. Those of a fact run from its {@code firstMention} to the next fact's. */
    final int[] mentions;

    final int[] firstMention;
    private final int[] facts;
    private final int[] targets;

    Tallies(Clues clues) {
        board = clues.board();
        size = 2 * clues.size();
        facts = new int[size << SLOT_BITS];
        targets = new int[size];
        firstMention = new int[Fact.limit(board) + 1];
        mentions = new int[size * board.pegs()];
        int[] copies = new int[board.colours()];
        int most = 1;
        for (int row = 0; row < clues.size(); row++) {
            most = Math.max(most, addRow(row, clues.row(row), copies));
        }
        mostCopies = most;
        indexMentions();
    }

    static boolean countsBlacks(int tally) {
        return (tally & 1) == 0;
    }

    int fact(int tally, int slot) {
        return facts[tally << SLOT_BITS | slot];
    }

    int target(int tally) {
        return targets[tally];
    }

    /** How many key pegs a fact earns over all the rows. */
    int gain(int fact) {
        return firstMention[fact + 1] - firstMention[fact];
    }

    private int addRow(int row, Clue clue, int[] copies) {
        int blacks = 2 * row;
        int totals = blacks + 1;
        targets[blacks] = clue.feedback().black();
        targets[totals] = clue.feedback().total();
        int most = 0;
        for (int slot = 0; slot < board.pegs(); slot++) {
            int colour = clue.guess().colourAt(slot);
            mention(blacks, slot, Fact.holds(slot, colour));
            mention(totals, slot, Fact.exceeds(colour, copies[colour]++));
            most = Math.max(most, copies[colour]);
        }
        for (int slot = 0; slot < board.pegs(); slot++) {
            copies[clue.guess().colourAt(slot)] = 0;
        }
        return most;
    }

    private void mention(int tally, int slot, int fact) {
        facts[tally << SLOT_BITS | slot] = fact;
        firstMention[fact]++;
    }

    /** A counting sort: the running sums point past each fact's entries, and filling walks them back. */
    private void indexMentions() {
        for (int fact = 1; fact < firstMention.length; fact++) {
            firstMention[fact] += firstMention[fact - 1];
        }
        for (int tally = 0; tally < size; tally++) {
            for (int slot = 0; slot < board.pegs(); slot++) {
                mentions[--firstMention[fact(tally, slot)]] = tally << SLOT_BITS | slot;
            }
        }
    }
}
