package mastermind.game;

import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Marks;
import mastermind.rules.Rules;
import mastermind.rules.Score;

/**
 * This record holds the key pegs of the row that is being entered. A total is held in the place of the blacks, since it
 * is typed there. Unlike a {@link Feedback}, it can hold whites beside unknown blacks, so that such a row can be
 * refused with a reason.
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

    /** Returns the marks. On a board with marks they have a place for each slot, even while they are unknown. */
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

    /** Returns whether nothing has been entered. */
    public boolean isBlank() {
        return counts.total() == 0 && kind != FeedbackKind.UNKNOWN;
    }

    /** Returns these key pegs with a new first count, which is the blacks or the total. Marks are left unchanged. */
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

    /** Returns these key pegs as the other kind, and keeps as much of the counts as that kind states. */
    public DraftKeys as(FeedbackKind other) {
        return other == kind ? this : of(other.of(counts));
    }

    /**
     * Returns these key pegs in a form that the rules allow. Where the rules give one count, a row has that count,
     * unknown feedback, or all blacks for a win. Where they give marks, a row has marks or unknown feedback.
     */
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
