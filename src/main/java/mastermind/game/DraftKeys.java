package mastermind.game;

import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Marks;
import mastermind.rules.Rules;
import mastermind.rules.Score;

/**
 * The key pegs of a row that is being entered. A total is held in the place of the blacks, since it is typed there.
 * Whites may be typed beside unknown blacks, so that they can be refused with the reason.
 */
public record DraftKeys(FeedbackKind kind, Score counts) {
    public static DraftKeys of(Feedback feedback) {
        return new DraftKeys(feedback.kind(), new Score(feedback.firstCount(), feedback.white(), feedback.marks()));
    }

    public static DraftKeys none(Rules rules) {
        return new DraftKeys(
                rules.feedback(),
                Marks.blank(rules.hasMarks() ? rules.pegs() : 0).score());
    }

    /** On a board with marks there is a place for each, even while they are unknown. */
    public Marks marks() {
        return counts.marks();
    }

    public DraftKeys withMark(int slot, Marks.Mark mark) {
        return of(Feedback.of(marks().with(slot, mark).score()));
    }

    public Feedback feedback() {
        return kind.of(counts);
    }

    public boolean hasWhitesAlone() {
        return kind == FeedbackKind.UNKNOWN && counts.white() > 0;
    }

    /** Whether nothing has been entered. */
    public boolean isBlank() {
        return counts.total() == 0 && kind != FeedbackKind.UNKNOWN;
    }

    /** The blacks, or the total. */
    public DraftKeys withFirst(int count) {
        if (marks().slots() > 0) {
            return this;
        }
        boolean wasUnknown = kind == FeedbackKind.UNKNOWN;
        FeedbackKind known = hasWhitesAlone() ? FeedbackKind.WHOLE : FeedbackKind.BLACK;
        return new DraftKeys(wasUnknown ? known : kind, new Score(count, counts.white()));
    }

    public DraftKeys withWhite(int count) {
        if (kind == FeedbackKind.TOTAL || marks().slots() > 0) {
            return this;
        }
        return new DraftKeys(kind == FeedbackKind.BLACK ? FeedbackKind.WHOLE : kind, new Score(counts.black(), count));
    }

    /** Keeps as much of the counts as the other kind states. */
    public DraftKeys as(FeedbackKind other) {
        return other == kind ? this : of(other.of(counts));
    }

    /** Where the rule is one count, a row has that count, none, or all blacks for a win. Where it is marks, a row has those or none. */
    DraftKeys within(Rules rules) {
        if (rules.hasMarks() != marks().slots() > 0) {
            return new DraftKeys(kind == FeedbackKind.UNKNOWN ? kind : rules.feedback(), none(rules).counts);
        }
        boolean suits =
                !rules.feedback().isOneCount() || kind == rules.feedback() || equals(of(rules.told(rules.win())));
        return suits
                ? this
                : new DraftKeys(kind == FeedbackKind.UNKNOWN ? kind : rules.feedback(), new Score(counts.black(), 0));
    }
}
