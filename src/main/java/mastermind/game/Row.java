package mastermind.game;

import java.util.Optional;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.RuleFix;
import mastermind.rules.Rules;

/**
 * A row is a guess that has been scored. A row that is set aside stays on the board but is not a clue.
 *
 * @param firstSaid the feedback that the guess was first given, if it has since been corrected
 * @param changedAfter the number of rows that had been played when this one was corrected or set aside, or 0 if it was
 *     not changed or the number is not known
 */
public record Row(Clue clue, boolean setAside, Optional<Feedback> firstSaid, int changedAfter) {
    public Row(Clue clue) {
        this(clue, false, Optional.empty(), 0);
    }

    /**
     * Returns this row with a corrected clue. The first feedback is remembered only if the correction contradicts it.
     * Nothing is remembered if the guess is changed, or if an unknown count is filled in.
     */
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

    /** Returns this row with its present score taken as the one that the maker gave on scoring it again. */
    public Row checked() {
        return new Row(
                new Clue(clue.guess(), firstSaid.orElse(clue.feedback())).checkedAs(clue.feedback()),
                setAside,
                firstSaid,
                changedAfter);
    }

    Clue asScored() {
        return clue.isChecked() ? clue : new Clue(clue.guess(), firstSaid.orElse(clue.feedback()));
    }

    Row withSetAside(boolean aside, int rows) {
        return changed(new Clue(clue.guess(), clue.feedback()), aside, firstSaid, rows);
    }

    public Row withChangedAfter(int rows) {
        return new Row(clue, setAside, firstSaid, rows);
    }

    private Row changed(Clue now, boolean aside, Optional<Feedback> first, int rows) {
        return new Row(now, aside, first, !aside && first.isEmpty() ? 0 : changedAfter > 0 ? changedAfter : rows);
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
