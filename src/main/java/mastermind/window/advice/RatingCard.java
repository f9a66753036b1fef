package mastermind.window.advice;

import java.util.List;
import java.util.Optional;
import mastermind.game.Opponent;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Scoring;
import mastermind.session.hint.HelpRequest;
import mastermind.session.work.SideSearch;
import mastermind.strategy.Rating;
import mastermind.strategy.Suggestion;
import mastermind.window.parts.CardWriter;
import mastermind.window.parts.Shared;
import mastermind.window.parts.SplitPicture;
import mastermind.window.parts.Spotlight;
import mastermind.wording.HintWords;
import mastermind.wording.RatingWords;

/**
 * This card rates the entry row before it is played, and again whenever the row changes. It never shows the better
 * guess, which may be the secret.
 */
public final class RatingCard extends CardWriter {
    /** The rating is empty where too many rows are wrong. */
    private final SideSearch<Optional<Rating>> search;

    public RatingCard(Shared shared) {
        super(shared, "rating");
        search = new SideSearch<>(shared.newJob(), navigation::changed);
    }

    @Override
    protected void write() {
        if (now.help().kind() != HelpRequest.Kind.RATING) {
            return;
        }
        closedBy(shared.hints()::close);
        foot.add(link("command.best", () -> shared.hints().open(HelpRequest.Kind.GUESS)));
        Optional<Code> guess = now.entry()
                .draft()
                .code()
                .filter(code -> !now.entry().purpose().isAside() && game.rules().allowsGuess(code));
        // Where another scoring most likely explains a contradiction, the guess is rated under that.
        Position position = findings.likelierRule()
                .filter(Scoring.class::isInstance)
                .flatMap(other -> other.applyTo(game.position()))
                .orElse(game.position());
        Optional<Opponent> maker = game.maker().opponent();
        Optional<Optional<Rating>> answer = guess.flatMap(code -> search.answer(
                List.of(position, maker, code),
                budget -> shared.cache().rater(position, maker, budget).map(rater -> rater.rate(code, budget))));
        answer.flatMap(found -> found)
                .ifPresentOrElse(rating -> rated(isAdvised(rating) ? rating.approved() : rating, position), () -> {
                    title("command.rate");
                    say(
                            answer.isPresent()
                                    ? "rating.impossible"
                                    : guess.isPresent() ? "hint.waiting" : "rating.fillTheRow");
                });
    }

    /**
     * Returns whether the guess is the one that is advised while a wrong row is allowed for, which a rating does not
     * weigh.
     */
    private boolean isAdvised(Rating rating) {
        return now.allowsForLies(findings)
                && findings.suggestion()
                        .map(Suggestion::guess)
                        .equals(Optional.of(rating.played().guess()));
    }

    private void rated(Rating rating, Position position) {
        RatingWords words = new RatingWords(rating, position, names);
        titled(words.title());
        add(
                rating.isWeak()
                        ? words.mistake()
                        : rating.played().canWin() ? words.chance() : text("rating.betterCannotWin"));
        body.add(SplitPicture.of(
                rating.played().split(),
                Optional.empty(),
                rating.played().split().largestPart(),
                game.rules()));
        body.add(muted(text("review.legend")));
        if (position.rules().scoring() != game.rules().scoring()) {
            add(text("rating.underScoring"), names.scoring(position.rules().scoring()));
        } else {
            add(rating.lies() == 0 && now.lies() > 0 ? text("hint.trustsRows") : HintWords.allowance(rating.lies()));
        }
        spotlight = Spotlight.onClues(
                game,
                rating.rowAgainst().stream()
                        .filter(row -> rating.isWeak() && rating.best().canWin())
                        .boxed()
                        .toList());
    }
}
