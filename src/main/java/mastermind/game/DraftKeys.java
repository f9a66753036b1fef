package mastermind.game;

import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Rules;
import mastermind.rules.Score;

/**
 * The key pegs of a row that is being entered. A total is held in the place of the blacks, since it is typed there. Whites may be typed beside unknown blacks,
 * so that they can be refused with the reason.
 */
public record DraftKeys(FeedbackKind kind, Score counts) {
    public static DraftKeys of(Feedback feedback) {
        return new DraftKeys(feedback.kind(), new Score(feedback.firstCount(), feedback.white()));
    }

    public static DraftKeys none(Rules rules) {
        return new DraftKeys(rules.feedback(), Score.NONE);
    }

    public Feedback feedback() {
        return kind.of(counts);
    }

    public boolean hasWhitesAlone() {
        return kind == FeedbackKind.UNKNOWN && counts.white() > 0;
    }

    /** Whether nothing has been entered. */
    public boolean isBlank() {
        return counts.equals(Score.NONE) && kind != FeedbackKind.UNKNOWN;
    }

    /** The blacks, or the total. */
    public DraftKeys withFirst(int count) {
        boolean wasUnknown = kind == FeedbackKind.UNKNOWN;
        FeedbackKind known = hasWhitesAlone() ? FeedbackKind.WHOLE : FeedbackKind.BLACK;
        return new DraftKeys(wasUnknown ? known : kind, new Score(count, counts.white()));
    }

    public DraftKeys withWhite(int count) {
        if (kind == FeedbackKind.TOTAL) {
            return this;
        }
        return new DraftKeys(kind == FeedbackKind.BLACK ? FeedbackKind.WHOLE : kind, new Score(counts.black(), count));
    }

    /** Keeps as much of the counts as the other kind states. */
    public DraftKeys as(FeedbackKind other) {
        return other == kind ? this : of(other.of(counts));
    }

    /** Where the rule is one count, a row has that count, none, or all blacks for a win. */
    DraftKeys within(Rules rules) {
        boolean suits = rules.feedback() == FeedbackKind.WHOLE
                || kind == rules.feedback()
                || equals(of(rules.told(rules.win())));
        return suits
                ? this
                : new DraftKeys(kind == FeedbackKind.UNKNOWN ? kind : rules.feedback(), new Score(counts.black(), 0));
    }
}
