package mastermind.rules;

/**
 * What was said of a guess, true or not: its blacks, its total of key pegs, both, neither, or its marks. A count that
 * is not stated is 0.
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

    /** All of the score. */
    public static Feedback of(Score score) {
        return (score.marks().slots() > 0 ? FeedbackKind.SLOTS : FeedbackKind.WHOLE).of(score);
    }

    public boolean isMarks() {
        return kind == FeedbackKind.SLOTS;
    }

    /** Whether it is both counts, and no more. */
    public boolean isWhole() {
        return kind == FeedbackKind.WHOLE;
    }

    /** 0 unless both counts are stated. */
    public int white() {
        return kind.statesBlacks() && kind.statesTotal() ? total - black : 0;
    }

    /** How many key pegs were shown. */
    public int keys() {
        return Math.max(black, total);
    }

    /** The count that is written and typed first: the blacks, or the total where only that is stated. */
    public int firstCount() {
        return kind == FeedbackKind.TOTAL ? total : black;
    }

    public boolean admits(Score score) {
        return equals(kind.of(score));
    }

    /** Whether something that both state differs. */
    public boolean disagreesWith(Feedback other) {
        return (kind.statesBlacks() && other.kind.statesBlacks() && black != other.black)
                || (kind.statesTotal() && other.kind.statesTotal() && total != other.total)
                || (kind == other.kind && !marks.equals(other.marks));
    }

    /** The fewest key pegs that must be added, removed or recoloured for this feedback to admit the score. */
    public int distanceTo(Score score) {
        Feedback due = kind.of(score);
        return isMarks()
                ? marks.distanceTo(due.marks)
                : Math.max(
                        Math.abs(white() - due.white()),
                        Math.max(Math.abs(black - due.black), Math.abs(total - due.total)));
    }
}
