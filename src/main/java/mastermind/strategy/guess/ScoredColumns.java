package mastermind.strategy.guess;

import java.util.Arrays;
import java.util.List;
import mastermind.rules.Code;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Marks;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.rules.Secret;

/**
 * These columns work for any scoring, and for marks. Each code is scored by its own rule, one colour of the guess at a
 * time. Guesses share no sums, so this is slower than {@link SummedColumns}.
 */
final class ScoredColumns extends Columns {
    static final int SLOWNESS = 8;

    /** This is the usual multiplier for hashing, which is 2 to the power 32 divided by the golden ratio. */
    private static final int SPREAD = 0x9E3779B9;

    private static final int COUNTS = Rules.MAX_PEGS + 1;

    /**
     * This table holds {@link Scoring#whites}, indexed by the rule, the copies in the guess, the blacks and the copies
     * in the secret.
     */
    private static final byte[] WHITES = whites();

    private final FeedbackKind told;

    /** This array holds, for each colour and then each code, a bit mask of the slots that hold the colour. */
    private final char[][] slotsOf;

    /** This array holds, for each code, the index at which its rule starts in {@link #WHITES}. */
    private final int[] ruleOf;

    /**
     * This is the number of the winning feedback. Counts are numbered {@code black * (pegs + 1) + total}. Marks have
     * the slots of the blacks in the low bits, and those of the whites above them.
     */
    private final int win;

    /**
     * This is the number of places for losing parts. There are too many rows of marks to give each its own place, so
     * marks are hashed into these.
     */
    private final int places;

    ScoredColumns(Rules rules, List<Secret> secrets) {
        super(secrets.size(), rules.pegs());
        told = rules.feedback();
        slotsOf = new char[rules.colours()][size];
        ruleOf = new int[size];
        for (int at = 0; at < size; at++) {
            ruleOf[at] = start(secrets.get(at).scoring());
            for (int slot = 0; slot < pegs; slot++) {
                slotsOf[secrets.get(at).code().colourAt(slot)][at] |= (char) (1 << slot);
            }
        }
        win = rules.hasMarks() ? (1 << pegs) - 1 : pegs * (pegs + 2);
        places = rules.hasMarks() ? 4 * Integer.highestOneBit(Math.min(size, feedbackCount(rules))) : win;
    }

    private static int start(Scoring scoring) {
        return List.of(Scoring.values()).indexOf(scoring) * COUNTS * COUNTS * COUNTS;
    }

    private static byte[] whites() {
        byte[] whites = new byte[Scoring.values().length * COUNTS * COUNTS * COUNTS];
        for (Scoring scoring : Rules.CLASSIC.withScoring(Scoring.UNKNOWN).scorings()) {
            int start = start(scoring);
            for (int at = 0; at < COUNTS * COUNTS * COUNTS; at++) {
                whites[start + at] = (byte) scoring.whites(at / COUNTS % COUNTS, at / COUNTS / COUNTS, at % COUNTS);
            }
        }
        return whites;
    }

    @Override
    int[] newParts() {
        return new int[places + 1];
    }

    @Override
    void add(short[] others, int slot, int colour, int copies, short[] sums) {}

    @Override
    short[] sumsWithout(Code guess, int leftOut) {
        return new short[0];
    }

    @Override
    boolean split(short[] others, int[] guess, int slot, int copies, int largest, int[] parts) {
        split(Code.of(guess), parts);
        return true;
    }

    @Override
    int cost(short[] others, int[] guess, int slot, int copies, int[] steps, int limit, int[] parts) {
        Arrays.fill(parts, 0);
        int cost = 0;
        for (int place : partsOf(Code.of(guess))) {
            cost += steps[parts[place]++];
        }
        return cost;
    }

    @Override
    void split(Code guess, int[] parts) {
        Arrays.fill(parts, 0);
        for (int place : partsOf(guess)) {
            parts[place]++;
        }
    }

    @Override
    int[] partsOf(Code guess) {
        int[] feedbacks = new int[size];
        for (int left = (1 << pegs) - 1; left != 0; ) {
            int colour = guess.colourAt(Integer.numberOfTrailingZeros(left));
            int guessed = guess.slotsOf(colour);
            addColour(guessed, slotsOf[colour], feedbacks);
            left &= ~guessed;
        }
        int[] hashed = new int[told == FeedbackKind.SLOTS ? places : 0];
        for (int at = 0; at < size; at++) {
            feedbacks[at] = feedbacks[at] == win ? places : placeOf(feedbacks[at], hashed);
        }
        return feedbacks;
    }

    private void addColour(int guessed, char[] hidden, int[] feedbacks) {
        int copies = Integer.bitCount(guessed) * COUNTS;
        boolean marks = told == FeedbackKind.SLOTS;
        for (int at = 0; at < size; at++) {
            int inPlace = guessed & hidden[at];
            int blacks = Integer.bitCount(inPlace);
            int whites = WHITES[ruleOf[at] + (copies + blacks) * COUNTS + Integer.bitCount(hidden[at])];
            feedbacks[at] += marks
                    ? inPlace | Marks.leftmost(guessed & ~inPlace, whites) << Rules.MAX_PEGS
                    : blacks * (pegs + 2) + whites;
        }
    }

    /**
     * Returns the index of the part for a losing feedback. For marks, {@code hashed} is a hash table with linear
     * probing. It holds the complement of the marks that have taken each place, and 0 where a place is free.
     */
    private int placeOf(int feedback, int[] hashed) {
        if (told != FeedbackKind.SLOTS) {
            return told == FeedbackKind.WHOLE
                    ? feedback
                    : told == FeedbackKind.BLACK ? feedback / (pegs + 1) : feedback % (pegs + 1);
        }
        int place = (feedback * SPREAD) >>> Integer.numberOfLeadingZeros(places - 1);
        while (hashed[place] != 0 && hashed[place] != ~feedback) {
            place = (place + 1) & (places - 1);
        }
        hashed[place] = ~feedback;
        return place;
    }
}
