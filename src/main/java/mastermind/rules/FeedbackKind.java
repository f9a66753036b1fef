package mastermind.rules;

import java.util.List;

/** How much of a score a feedback states. */
public enum FeedbackKind {
    WHOLE,
    BLACK,
    TOTAL,
    /** A mark under each slot, which shows both counts too. */
    SLOTS,
    UNKNOWN;

    /** Those that a game can have as its rule. */
    public static final List<FeedbackKind> RULES = List.of(WHOLE, BLACK, TOTAL, SLOTS);

    /** What a feedback of this kind says of the score. */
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
