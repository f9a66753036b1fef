package mastermind.presenter.panel;

import java.util.List;
import java.util.Optional;
import mastermind.game.Draft;
import mastermind.presenter.state.Face;
import mastermind.presenter.state.Palette;
import mastermind.rules.Code;
import mastermind.session.SessionState;
import mastermind.session.analysis.Findings;
import mastermind.strategy.Rating;
import mastermind.wording.RatingWords;

/** A guess, and a few words on it. While it is being worked out there is no code, and the pegs are holes. */
public record Offer(Optional<Code> code, List<Face> pegs, String note) {
    static Offer of(Code code, Palette palette, String note) {
        return new Offer(Optional.of(code), palette.of(code), note);
    }

    /** Beside another guess: with its chance to win in time, if that is what tells the two apart. */
    static Offer of(Rating.Option option, Rating rating, Palette palette) {
        return of(option.guess(), palette, RatingWords.evidence(option, rating));
    }

    static Optional<Offer> pending(SessionState now, Findings findings) {
        return Optional.of(new Offer(
                        Optional.empty(),
                        Palette.of(now.game()).of(Draft.blank(now.game().rules())),
                        ""))
                .filter(holes -> findings.progress() == Findings.Progress.WORKING);
    }
}
