package mastermind.presenter.panel;

import java.util.Optional;
import mastermind.game.Game;
import mastermind.game.Opponent;
import mastermind.presenter.state.Palette;
import mastermind.presenter.state.Sentence;
import mastermind.presenter.state.Spotlight;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.session.BackgroundAnalysis;
import mastermind.session.SessionState;
import mastermind.session.analysis.AnalysisCache;
import mastermind.session.analysis.Findings;
import mastermind.session.hint.Ladder;
import mastermind.session.work.LatestJob;
import mastermind.session.work.SideSearch;
import mastermind.strategy.Rating;
import mastermind.strategy.Suggestion;
import mastermind.watch.Watched;
import mastermind.wording.HintWords;
import mastermind.wording.Names;
import mastermind.wording.RatingWords;
import mastermind.wording.Words;

/** Rates the entry row before it is played, and again whenever it changes. */
public final class RatingPresenter {
    public record Rated(
            String title, Sentence text, Optional<Offer> played, Optional<Offer> better, Spotlight spotlight)
            implements Card {
        static Rated saying(String text) {
            return new Rated(
                    Words.text("rating.waiting"),
                    Sentence.plain(text),
                    Optional.empty(),
                    Optional.empty(),
                    Spotlight.NONE);
        }
    }

    private record Question(Position position, Optional<Opponent> maker, Code guess) {}

    /** The rating is empty where too many rows are wrong. */
    private record Answer(Question question, Optional<Rating> rating) {}

    /** Empty unless it was asked for. */
    public final Watched<Optional<Rated>> state;

    public RatingPresenter(BackgroundAnalysis analysis, AnalysisCache cache, LatestJob job) {
        Watched<Optional<Answer>> answer = SideSearch.of(
                analysis.derive(RatingPresenter::question),
                job,
                (asked, budget) -> new Answer(
                        asked,
                        cache.rater(asked.position(), asked.maker(), budget)
                                .map(rater -> rater.rate(asked.guess(), budget))));
        state = analysis.moments.combine(answer, (moment, found) -> view(moment.session(), moment.findings(), found));
    }

    /** Where another scoring most likely explains a contradiction, the guess is rated under that. */
    private static Optional<Question> question(SessionState now, Findings findings) {
        Position position = findings.likelierScoring()
                .flatMap(other -> other.applyTo(now.game().position()))
                .orElse(now.game().position());
        return now.entry()
                .draft()
                .code()
                .filter(code -> now.ladder().rung() == Ladder.Rung.RATING
                        && !now.entry().purpose().isAside()
                        && now.game().rules().allowsGuess(code))
                .map(code -> new Question(position, now.game().maker().opponent(), code));
    }

    private static Optional<Rated> view(SessionState now, Findings findings, Optional<Answer> answer) {
        if (now.ladder().rung() != Ladder.Rung.RATING) {
            return Optional.empty();
        }
        Optional<Question> question = question(now, findings);
        return Optional.of(answer.filter(found -> question.equals(Optional.of(found.question())))
                .map(found -> found.rating()
                        .map(rating -> rated(
                                isAdvised(rating, now, findings) ? rating.approved() : rating,
                                found.question().position(),
                                now))
                        .orElse(Rated.saying(Words.text("rating.impossible"))))
                .orElse(Rated.saying(Words.text(question.isEmpty() ? "rating.fillTheRow" : "rating.working"))));
    }

    private static boolean isAdvised(Rating rating, SessionState now, Findings findings) {
        return now.allowsForLies(findings)
                && findings.suggestion()
                        .map(Suggestion::guess)
                        .equals(Optional.of(rating.played().guess()));
    }

    private static Rated rated(Rating rating, Position position, SessionState now) {
        Game game = now.game();
        Palette palette = Palette.of(game);
        RatingWords words = new RatingWords(rating, position, Names.onScreen(game));
        boolean improvable = rating.quality() != Rating.Quality.BEST;
        String trust = rating.lies() == 0 && now.lies() > 0
                ? Words.text("hint.trustsRows")
                : HintWords.allowance(rating.lies());
        return new Rated(
                words.title(),
                palette.sentence(Words.sentences(
                        position.rules().scoring() == game.rules().scoring()
                                ? trust
                                : Words.text(
                                        "rating.underScoring",
                                        Names.of(game)
                                                .fixes()
                                                .habit(position.rules().scoring())),
                        words.chance(),
                        words.cost(),
                        improvable ? words.whyNotACode() : "")),
                Optional.of(Offer.of(rating.played(), rating, palette)),
                rating.better().filter(option -> improvable).map(option -> Offer.of(option, rating, palette)),
                Spotlight.onClues(game, rating.rowAgainst().stream().boxed().toList()));
    }
}
