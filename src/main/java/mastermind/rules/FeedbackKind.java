package mastermind.rules;

/** The kind of a feedback says how much of a score it states. */
public enum FeedbackKind {
    WHOLE,
    BLACK,
    TOTAL,
    /** The feedback has a mark under each slot, which shows both counts too. */
    SLOTS,
    UNKNOWN;

    /** Returns what a feedback of this kind says about the score. */
    public Feedback of(Score score) {
        return new Feedback(
                this,
                statesBlacks() ? score.black() : 0,
                statesTotal() ? score.total() : 0,
                this == SLOTS ? score.marks() : Marks.ABSENT);
    }

    public boolean statesBlacks() {
        return this == WHOLE || this == BLACK || this == SLOTS;
    }

    public boolean statesTotal() {
        return this == WHOLE || this == TOTAL || this == SLOTS;
    }

    public boolean isOneCount() {
        return this == BLACK || this == TOTAL;
    }
}
