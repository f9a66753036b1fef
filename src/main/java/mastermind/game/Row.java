package mastermind.game;

import java.util.Optional;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.RuleFix;
import mastermind.rules.Rules;

/**
 * A scored row. One that is set aside stays on the board but is not a clue.
 *
 * @param firstSaid the feedback that the guess was first given, if it has since been corrected
 */
public record Row(Clue clue, boolean setAside, Optional<Feedback> firstSaid) {
    public Row(Clue clue) {
        this(clue, false, Optional.empty());
    }

    /** The first score is kept only if a count was changed. Changing the guess, or filling in an unknown count, keeps none. */
    Row correctedTo(Clue changed) {
        return new Row(
                changed,
                setAside,
                firstSaid
                        .or(() -> Optional.of(clue.feedback()))
                        .filter(first ->
                                changed.guess().equals(clue.guess()) && first.disagreesWith(changed.feedback())));
    }

    Row fixed(RuleFix fix) {
        return new Row(new Clue(clue.guess(), fix.applyTo(clue.feedback())), setAside, firstSaid.map(fix::applyTo));
    }

    boolean wasEverWrongFor(Rules rules, Code secret) {
        return !rules.fits(clue, secret)
                || firstSaid
                        .filter(first -> !rules.fits(new Clue(clue.guess(), first), secret))
                        .isPresent();
    }
}
