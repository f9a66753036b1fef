package mastermind.strategy.guess;

import java.util.Arrays;
import java.util.List;
import mastermind.rules.Code;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Rules;

/**
 * Codes stored by fact, so that a guess is scored against all of them by adding columns: no branch and no allocation.
 * A feedback is the number {@code black * (pegs + 1) + total}. Each peg of a guess adds one column for its slot and one
 * for its copy of its colour, so guesses that share pegs share that work.
 */
final class Columns {
    final int size;
    final int pegs;

    private final FeedbackKind told;
    private final byte[] zeros;
    private final byte[][] holds;
    private final byte[][] exceeds;

    Columns(Rules rules, List<Code> codes) {
        size = codes.size();
        pegs = rules.pegs();
        told = rules.feedback();
        zeros = new byte[size];
        holds = new byte[rules.colours() * pegs][];
        exceeds = new byte[holds.length][];
        Arrays.fill(holds, zeros);
        Arrays.fill(exceeds, zeros);
        for (int at = 0; at < size; at++) {
            Code code = codes.get(at);
            for (int slot = 0; slot < pegs; slot++) {
                int first = code.colourAt(slot) * pegs;
                writable(holds, first + slot)[at] = (byte) (pegs + 1);
                int copy = first;
                while (exceeds[copy][at] != 0) {
                    copy++;
                }
                writable(exceeds, copy)[at] = 1;
            }
        }
    }

    /** A place for the size of each feedback's part. The winning feedback is the last. */
    int[] newParts() {
        return new int[(pegs + 1) * (pegs + 1)];
    }

    /** Adds a peg that follows {@code copies} others of its colour. */
    void add(short[] feedbacks, int slot, int colour, int copies, short[] sums) {
        byte[] black = holds[colour * pegs + slot];
        byte[] total = exceeds[colour * pegs + copies];
        for (int at = 0; at < size; at++) {
            sums[at] = (short) (feedbacks[at] + black[at] + total[at]);
        }
    }

    /**
     * Adds the last peg of a guess, and counts the codes that give each feedback. Gives up, and returns false, when a part
     * grows past {@code largest}.
     */
    boolean split(short[] feedbacks, int slot, int colour, int copies, int largest, int[] parts) {
        byte[] black = holds[colour * pegs + slot];
        byte[] total = exceeds[colour * pegs + copies];
        Arrays.fill(parts, 0);
        for (int at = 0; at < size; at++) {
            if (++parts[feedbacks[at] + black[at] + total[at]] > largest) {
                return false;
            }
        }
        merge(parts);
        return true;
    }

    /** Counts the codes that give each feedback to a whole guess. */
    void split(Code guess, int[] parts) {
        Arrays.fill(parts, 0);
        for (short feedback : feedbacksTo(guess, -1)) {
            parts[feedback]++;
        }
        merge(parts);
    }

    /**
     * Adds the last peg of a guess that earns both counts, and sums what each code costs by how many are in its part already.
     * Gives up at the limit.
     */
    int cost(short[] feedbacks, int slot, int colour, int copies, int[] steps, int limit, int[] parts) {
        byte[] black = holds[colour * pegs + slot];
        byte[] total = exceeds[colour * pegs + copies];
        Arrays.fill(parts, 0);
        int cost = 0;
        for (int at = 0; at < size && cost < limit; at++) {
            cost += steps[parts[feedbacks[at] + black[at] + total[at]]++];
        }
        return cost;
    }

    /** Joins the parts that the board's kind of feedback does not tell apart. The win stays on its own. */
    private void merge(int[] parts) {
        for (int feedback = 0; told != FeedbackKind.WHOLE && feedback < parts.length - 1; feedback++) {
            int total = feedback % (pegs + 1);
            int size = parts[feedback];
            parts[feedback] = 0;
            parts[told == FeedbackKind.TOTAL ? total : feedback - total] += size;
        }
    }

    /** The feedbacks to a guess, with the peg in one slot left out, or none if the slot is -1. */
    short[] feedbacksTo(Code guess, int leftOut) {
        short[] feedbacks = new short[size];
        byte[] copies = new byte[holds.length / pegs];
        for (int slot = 0; slot < pegs; slot++) {
            if (slot != leftOut) {
                add(feedbacks, slot, guess.colourAt(slot), copies[guess.colourAt(slot)]++, feedbacks);
            }
        }
        return feedbacks;
    }

    static boolean canWin(int[] parts) {
        return parts[parts.length - 1] > 0;
    }

    private byte[] writable(byte[][] columns, int index) {
        if (columns[index] == zeros) {
            columns[index] = new byte[size];
        }
        return columns[index];
    }
}
