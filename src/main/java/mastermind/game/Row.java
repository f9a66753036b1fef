package mastermind.game;

import java.util.Optional;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;
import mastermind.rules.RowIndex;
import mastermind.rules.RuleFix;
import mastermind.rules.Rules;
import mastermind.rules.Score;

/**
 * A scored row. One that is set aside stays on the board but is not a clue.
 *
 * @param firstSaid the feedback that the guess was first given, if it has since been corrected
 * @param changedAfter how many rows had been played when it was corrected or set aside; 0 if it was not, or if that is not known
 */
public record Row(Clue clue, boolean setAside, Optional<Feedback> firstSaid, int changedAfter) {
    public Row(Clue clue) {
        this(clue, false, Optional.empty(), 0);
    }

    /** The first score is kept only if a count was changed. Changing the guess, or filling in an unknown count, keeps none. */
    Row correctedTo(Clue changed, int rows) {
        return changed(
                changed,
                setAside,
                firstSaid
                        .or(() -> Optional.of(clue.feedback()))
                        .filter(first ->
                                changed.guess().equals(clue.guess()) && first.disagreesWith(changed.feedback())),
                rows);
    }

    Row withSetAside(boolean aside, int rows) {
        return changed(clue, aside, firstSaid, rows);
    }

    public Row withChangedAfter(int rows) {
        return new Row(clue, setAside, firstSaid, rows);
    }

    private Row changed(Clue now, boolean aside, Optional<Feedback> first, int rows) {
        return new Row(now, aside, first, !aside && first.isEmpty() ? 0 : changedAfter > 0 ? changedAfter : rows);
    }

    /** As it stood when the row at this place was played. While it was set aside it said nothing. */
    Clue asToldAt(RowIndex later) {
        if (later.value() < changedAfter) {
            return new Clue(clue.guess(), firstSaid.orElse(clue.feedback()));
        }
        return setAside ? new Clue(clue.guess(), FeedbackKind.UNKNOWN.of(new Score(0, 0))) : clue;
    }

    Row fixed(RuleFix fix) {
        return new Row(
                new Clue(clue.guess(), fix.applyTo(clue.feedback())),
                setAside,
                firstSaid.map(fix::applyTo),
                changedAfter);
    }

    boolean wasEverWrongFor(Rules rules, Code secret) {
        return !rules.fits(clue, secret)
                || firstSaid
                        .filter(first -> !rules.fits(new Clue(clue.guess(), first), secret))
                        .isPresent();
    }
}
