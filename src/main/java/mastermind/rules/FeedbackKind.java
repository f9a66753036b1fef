package mastermind.rules;

import java.util.List;

/** Which counts a feedback states. */
public enum FeedbackKind {
    WHOLE,
    BLACK,
    TOTAL,
    UNKNOWN;

    /** Those that a game can have as its rule. */
    public static final List<FeedbackKind> RULES = List.of(WHOLE, BLACK, TOTAL);

    /** What a feedback of this kind says of the score. */
    public Feedback of(Score score) {
        return new Feedback(this, statesBlacks() ? score.black() : 0, statesTotal() ? score.total() : 0);
    }

    public boolean statesBlacks() {
        return this == WHOLE || this == BLACK;
    }

    public boolean statesTotal() {
        return this == WHOLE || this == TOTAL;
    }
}
