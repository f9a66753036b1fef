package mastermind.rules;

/**
 * A feedback is what the code-maker said about a guess, whether or not it is true. It states the blacks, the total of
 * key pegs, both counts, neither count, or a mark for each slot. A count that is not stated is held as 0.
 */
public record Feedback(FeedbackKind kind, int black, int total, Marks marks) {
    public static final Feedback NONE = of(Score.NONE);

    public Feedback {
        if (black < 0
                || (black > 0 && !kind.statesBlacks())
                || (kind.statesTotal() ? total < black : total != 0)
                || (kind == FeedbackKind.SLOTS) != (marks.slots() > 0)) {
            throw new IllegalArgumentException("no such feedback: " + kind + ", " + black + ", " + total);
        }
    }

    public static Feedback of(int black, int white) {
        return of(new Score(black, white));
    }

    /** Returns the feedback that states the whole score, including its marks if it has any. */
    public static Feedback of(Score score) {
        return (score.marks().slots() > 0 ? FeedbackKind.SLOTS : FeedbackKind.WHOLE).of(score);
    }

    public boolean isMarks() {
        return kind == FeedbackKind.SLOTS;
    }

    /** Returns whether this feedback states both counts and has no marks. */
    public boolean isWhole() {
        return kind == FeedbackKind.WHOLE;
    }

    /** Returns the number of whites, or 0 unless both counts are stated. */
    public int white() {
        return kind.statesBlacks() && kind.statesTotal() ? total - black : 0;
    }

    /** Returns how many key pegs were shown. */
    public int keys() {
        return Math.max(black, total);
    }

    /**
     * Returns the count that is written and typed first. That is the blacks, or the total if only the total is stated.
     */
    public int firstCount() {
        return kind == FeedbackKind.TOTAL ? total : black;
    }

    public boolean admits(Score score) {
        return equals(kind.of(score));
    }

    /** Returns whether the two feedbacks differ in a count that both state, or in their marks if both have marks. */
    public boolean disagreesWith(Feedback other) {
        return (kind.statesBlacks() && other.kind.statesBlacks() && black != other.black)
                || (kind.statesTotal() && other.kind.statesTotal() && total != other.total)
                || (kind == other.kind && !marks.equals(other.marks));
    }

    /** Returns the fewest key pegs that must be added, removed or recoloured for this feedback to admit the score. */
    public int distanceTo(Score score) {
        Feedback due = kind.of(score);
        return isMarks()
                ? marks.distanceTo(due.marks)
                : Math.max(
                        Math.abs(white() - due.white()),
                        Math.max(Math.abs(black - due.black), Math.abs(total - due.total)));
    }
}
