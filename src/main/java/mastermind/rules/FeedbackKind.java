package mastermind.rules;

import java.util.Arrays;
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
        return new Feedback(Arrays.stream(Tally.Kind.values())
                .filter(this::states)
                .map(kind -> new Tally(kind, kind.in(score)))
                .toList());
    }

    public boolean states(Tally.Kind kind) {
        return this == WHOLE || this == (kind == Tally.Kind.BLACK ? BLACK : TOTAL);
    }
}
