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
 * This class stores a list of codes so that a guess can be scored against all of them quickly. The codes that give the
 * same feedback form a <em>part</em>, and most callers need only the sizes of the parts.
 *
 * <p>A walk over guesses hands over their pegs one at a time. It keeps an array of <em>sums</em>, with one entry for
 * each code, for the pegs so far. Guesses that begin alike share those sums, so that only the last peg has to be added
 * for each guess.
 */
abstract sealed class Columns permits SummedColumns, ScoredColumns {
    final int size;
    final int pegs;

    Columns(int size, int pegs) {
        this.size = size;
        this.pegs = pegs;
    }

    /** Returns the columns for these codes. The scoring must be known. */
    static Columns of(Rules rules, List<Code> codes) {
        return isSummed(rules)
                ? new SummedColumns(rules, codes)
                : new ScoredColumns(
                        rules,
                        codes.stream()
                                .map(code -> new Secret(code, rules.scoring()))
                                .toList());
    }

    /**
     * Returns the columns for these codes. Under an unknown scoring, a code is stored once for each rule under which it
     * fits the position.
     */
    static Columns of(Position position, List<Code> codes) {
        return position.rules().scoring() == Scoring.UNKNOWN
                ? new ScoredColumns(position.rules(), position.secrets(codes))
                : of(position.rules(), codes);
    }

    /**
     * Returns the columns for secrets that each have their own scoring. They are quicker if that is the rules' own for
     * all.
     */
    static Columns ofSecrets(Rules rules, List<Secret> secrets) {
        return secrets.stream().allMatch(secret -> secret.scoring() == rules.scoring())
                ? of(rules, secrets.stream().map(Secret::code).toList())
                : new ScoredColumns(rules, secrets);
    }

    /** Returns about how many times as long a code takes to score under these rules as with the standard counts. */
    static int slowness(Rules rules) {
        return isSummed(rules) ? 1 : ScoredColumns.SLOWNESS * rules.scorings().size();
    }

    private static boolean isSummed(Rules rules) {
        return rules.scoring() == Scoring.STANDARD && !rules.hasMarks();
    }

    /** Returns an upper bound on the number of different feedbacks that one guess can earn. */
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

    /**
     * Returns an array with a place for the size of each feedback's part. The last place is for the winning feedback.
     */
    abstract int[] newParts();

    /**
     * Adds one peg to the sums in {@code others}, and writes the result to {@code sums}. The guess already has
     * {@code copies} other pegs of that colour.
     */
    abstract void add(short[] others, int slot, int colour, int copies, short[] sums);

    /** Returns the sums for all the pegs of a guess except the one in the slot that is left out. */
    abstract short[] sumsWithout(Code guess, int leftOut);

    /**
     * Counts into {@code parts} the codes that give each feedback to the guess. {@code others} holds the sums for the
     * guess without the peg in {@code slot}. The count may give up, and return false, once a part grows past
     * {@code largest}.
     */
    abstract boolean split(short[] others, int[] guess, int slot, int copies, int largest, int[] parts);

    /**
     * Counts the parts as {@link #split} does, and returns their cost. A code that joins a part of n codes costs
     * {@code steps[n]}. The count may stop once the cost reaches the limit.
     */
    abstract int cost(short[] others, int[] guess, int slot, int copies, int[] steps, int limit, int[] parts);

    /** Counts the codes that give each feedback to a whole guess. */
    abstract void split(Code guess, int[] parts);

    /** Returns, for each code, the index of the part in which the guess puts it. */
    abstract int[] partsOf(Code guess);
}
