package mastermind.strategy.guess;

import java.util.Arrays;
import java.util.List;
import mastermind.rules.Board;
import mastermind.rules.Code;

/**
 * Codes stored by fact, so that a guess is scored against all of them by adding columns: no branch and no allocation.
 * A reply is the number {@code black * (pegs + 1) + total}. Each peg of a guess adds one column for its slot and one
 * for its copy of its colour, so guesses that share pegs share that work.
 */
final class Columns {
    final int size;

    private final int pegs;
    private final short[] zeros;
    private final short[][] holds;
    private final short[][] exceeds;

    Columns(Board board, List<Code> codes) {
        size = codes.size();
        pegs = board.pegs();
        zeros = new short[size];
        holds = new short[board.colours() * pegs][];
        exceeds = new short[holds.length][];
        Arrays.fill(holds, zeros);
        Arrays.fill(exceeds, zeros);
        for (int at = 0; at < size; at++) {
            Code code = codes.get(at);
            for (int slot = 0; slot < pegs; slot++) {
                int first = code.colourAt(slot) * pegs;
                writable(holds, first + slot)[at] = (short) (pegs + 1);
                int copy = first;
                while (exceeds[copy][at] != 0) {
                    copy++;
                }
                writable(exceeds, copy)[at] = 1;
            }
        }
    }

    /** A place for the size of each reply's part. The winning reply is the last. */
    int[] newParts() {
        return new int[(pegs + 1) * (pegs + 1)];
    }

    /** Adds a peg that follows {@code copies} others of its colour. */
    void add(short[] replies, int slot, int colour, int copies, short[] sums) {
        short[] black = holds[colour * pegs + slot];
        short[] total = exceeds[colour * pegs + copies];
        for (int at = 0; at < size; at++) {
            sums[at] = (short) (replies[at] + black[at] + total[at]);
        }
    }

    /** Adds the last peg of a guess, and counts the codes that give each reply. */
    void split(short[] replies, int slot, int colour, int copies, int[] parts) {
        short[] black = holds[colour * pegs + slot];
        short[] total = exceeds[colour * pegs + copies];
        Arrays.fill(parts, 0);
        for (int at = 0; at < size; at++) {
            parts[replies[at] + black[at] + total[at]]++;
        }
    }

    private short[] writable(short[][] columns, int index) {
        if (columns[index] == zeros) {
            columns[index] = new short[size];
        }
        return columns[index];
    }
}
