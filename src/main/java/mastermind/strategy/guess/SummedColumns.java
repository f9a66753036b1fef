package mastermind.strategy.guess;

import java.util.Arrays;
import java.util.List;
import mastermind.rules.Code;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Rules;

/**
 * These columns work for the standard scoring without marks. They score a guess against all the codes by adding arrays,
 * with no branch and no allocation.
 *
 * <p>A feedback is the number {@code black * (pegs + 1) + total}. A column has one entry for each code. For each colour
 * and slot, the column in {@code holds} has {@code pegs + 1} where the code holds that colour in that slot. For each
 * colour and count n, the column in {@code exceeds} has 1 where the code has more than n copies of the colour. Each peg
 * of a guess adds one column of each kind, so guesses that share pegs share that work.
 */
final class SummedColumns extends Columns {

    private final FeedbackKind told;
    private final byte[] zeros;
    private final byte[][] holds;
    private final byte[][] exceeds;

    SummedColumns(Rules rules, List<Code> codes) {
        super(codes.size(), rules.pegs());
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

    @Override
    int[] newParts() {
        return new int[(pegs + 1) * (pegs + 1)];
    }

    @Override
    void add(short[] feedbacks, int slot, int colour, int copies, short[] sums) {
        byte[] black = holds[colour * pegs + slot];
        byte[] total = exceeds[colour * pegs + copies];
        for (int at = 0; at < size; at++) {
            sums[at] = (short) (feedbacks[at] + black[at] + total[at]);
        }
    }

    @Override
    boolean split(short[] feedbacks, int[] guess, int slot, int copies, int largest, int[] parts) {
        int colour = guess[slot];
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

    @Override
    void split(Code guess, int[] parts) {
        Arrays.fill(parts, 0);
        for (short feedback : sumsWithout(guess, -1)) {
            parts[feedback]++;
        }
        merge(parts);
    }

    @Override
    int cost(short[] feedbacks, int[] guess, int slot, int copies, int[] steps, int limit, int[] parts) {
        if (told != FeedbackKind.WHOLE) {
            split(feedbacks, guess, slot, copies, size, parts);
            int sum = 0;
            for (int part : parts) {
                for (int at = 0; at < part; at++) {
                    sum += steps[at];
                }
            }
            return sum;
        }
        int colour = guess[slot];
        byte[] black = holds[colour * pegs + slot];
        byte[] total = exceeds[colour * pegs + copies];
        Arrays.fill(parts, 0);
        int cost = 0;
        for (int at = 0; at < size && cost < limit; at++) {
            cost += steps[parts[feedbacks[at] + black[at] + total[at]]++];
        }
        return cost;
    }

    /** Joins the parts that the board's kind of feedback does not tell apart. The winning part stays on its own. */
    private void merge(int[] parts) {
        for (int feedback = 0; told != FeedbackKind.WHOLE && feedback < parts.length - 1; feedback++) {
            int size = parts[feedback];
            parts[feedback] = 0;
            parts[merged(feedback)] += size;
        }
    }

    private int merged(int feedback) {
        int total = feedback % (pegs + 1);
        return told == FeedbackKind.TOTAL && feedback < pegs * (pegs + 2)
                ? total
                : told == FeedbackKind.TOTAL ? feedback : feedback - total;
    }

    @Override
    int[] partsOf(Code guess) {
        short[] feedbacks = sumsWithout(guess, -1);
        int[] places = new int[size];
        for (int at = 0; at < size; at++) {
            places[at] = told == FeedbackKind.WHOLE ? feedbacks[at] : merged(feedbacks[at]);
        }
        return places;
    }

    /** Returns the sums for the guess without the peg in one slot, or for the whole guess if {@code leftOut} is -1. */
    @Override
    short[] sumsWithout(Code guess, int leftOut) {
        short[] feedbacks = new short[size];
        byte[] copies = new byte[holds.length / pegs];
        for (int slot = 0; slot < pegs; slot++) {
            if (slot != leftOut) {
                add(feedbacks, slot, guess.colourAt(slot), copies[guess.colourAt(slot)]++, feedbacks);
            }
        }
        return feedbacks;
    }

    @SuppressWarnings("ReferenceEquality") // Every column that is still empty is the one shared array of zeros.
    private byte[] writable(byte[][] columns, int index) {
        if (columns[index] == zeros) {
            columns[index] = new byte[size];
        }
        return columns[index];
    }
}
