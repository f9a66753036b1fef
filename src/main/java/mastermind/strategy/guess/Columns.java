package mastermind.strategy.guess;

import java.util.List;
import mastermind.rules.Code;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Marks;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.rules.Secret;

/**
 * Codes stored so that a guess is scored against all of them quickly, and the sizes of the parts that it makes. A walk over
 * guesses hands over their pegs one at a time, with sums that belong to the pegs so far, so that work can be shared.
 */
abstract sealed class Columns permits SummedColumns, ScoredColumns {
    final int size;
    final int pegs;

    Columns(int size, int pegs) {
        this.size = size;
        this.pegs = pegs;
    }

    /** The scoring must be known. */
    static Columns of(Rules rules, List<Code> codes) {
        return isSummed(rules)
                ? new SummedColumns(rules, codes)
                : new ScoredColumns(
                        rules,
                        codes.stream()
                                .map(code -> new Secret(code, rules.scoring()))
                                .toList());
    }

    /** Under an unknown scoring, a code counts once for each rule that it fits. */
    static Columns of(Position position, List<Code> codes) {
        return position.rules().scoring() == Scoring.UNKNOWN
                ? new ScoredColumns(position.rules(), position.secrets(codes))
                : of(position.rules(), codes);
    }

    /** About how many times as long a code takes to score as under the standard rule. */
    static int slowness(Rules rules) {
        return isSummed(rules) ? 1 : ScoredColumns.SLOWNESS * rules.scorings().size();
    }

    private static boolean isSummed(Rules rules) {
        return rules.scoring() == Scoring.STANDARD && !rules.hasMarks();
    }

    /** At least as many as the feedbacks that one guess can earn. */
    static int feedbackCount(Rules rules) {
        if (rules.feedback().isOneCount()) {
            return rules.pegs() + (rules.feedback() == FeedbackKind.TOTAL ? 2 : 1);
        }
        return rules.hasMarks()
                ? (int) Math.pow(Marks.Mark.values().length, rules.pegs())
                : rules.scores().size();
    }

    static boolean canWin(int[] parts) {
        return parts[parts.length - 1] > 0;
    }

    /** A place for the size of each feedback's part. The winning feedback is the last. */
    abstract int[] newParts();

    /** Adds to the sums a peg that follows {@code copies} others of its colour. */
    abstract void add(short[] others, int slot, int colour, int copies, short[] sums);

    /** The sums for a guess without the peg in one slot. */
    abstract short[] sumsWithout(Code guess, int leftOut);

    /**
     * Counts the codes that give each feedback, from the sums for the guess without one peg. Gives up, and returns false, when a
     * part grows past {@code largest}.
     */
    abstract boolean split(short[] others, int[] guess, int slot, int copies, int largest, int[] parts);

    /**
     * As {@link #split}, and sums what each code costs by how many are in its part already. Gives up at the limit.
     */
    abstract int cost(short[] others, int[] guess, int slot, int copies, int[] steps, int limit, int[] parts);

    /** Counts the codes that give each feedback to a whole guess. */
    abstract void split(Code guess, int[] parts);

    /** For each code, the place of its part. */
    abstract int[] partsOf(Code guess);
}
