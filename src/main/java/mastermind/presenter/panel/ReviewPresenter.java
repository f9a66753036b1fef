package mastermind.presenter.panel;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mastermind.game.Game;
import mastermind.presenter.state.Palette;
import mastermind.presenter.state.Reviews;
import mastermind.presenter.state.Sentence;
import mastermind.presenter.state.Spotlight;
import mastermind.rules.Fact;
import mastermind.rules.RowIndex;
import mastermind.session.BackgroundAnalysis;
import mastermind.strategy.Grade;
import mastermind.strategy.Rating;
import mastermind.watch.Variable;
import mastermind.watch.Watched;
import mastermind.wording.ReviewWords;
import mastermind.wording.Words;

/** Goes over a finished game, one row at a time. It opens at the row that lost the most guesses. */
public final class ReviewPresenter {
    public record Review(
            RowIndex row,
            String title,
            Sentence account,
            Offer played,
            Optional<Offer> better,
            String afterword,
            String details,
            boolean hasEarlier,
            boolean hasLater,
            Spotlight spotlight)
            implements Card {}

    public final Watched<Optional<Review>> state;

    private final BackgroundAnalysis analysis;
    private final Variable<Optional<RowIndex>> chosen = new Variable<>(Optional.empty());

    public ReviewPresenter(BackgroundAnalysis analysis) {
        this.analysis = analysis;
        analysis.derive((now, findings) -> now.game()).onChange(() -> chosen.set(Optional.empty()));
        state = analysis.moments.combine(
                chosen,
                (now, row) ->
                        view(now.session().game(), now.findings().hindsight().grades(), row));
    }

    public void choose(RowIndex row) {
        chosen.set(Optional.of(row));
    }

    public void step(int by) {
        List<RowIndex> rows = analysis.moments.get().session().game().clueRows();
        state.get()
                .map(review -> rows.indexOf(review.row()) + by)
                .filter(analysis.findings().hindsight().grades()::containsKey)
                .ifPresent(clue -> choose(rows.get(clue)));
    }

    private static Optional<Review> view(Game game, Map<Integer, Grade> grades, Optional<RowIndex> chosen) {
        return chosen.map(game.clueRows()::indexOf)
                .filter(grades::containsKey)
                .or(() -> grades.keySet().stream()
                        .sorted(Comparator.reverseOrder())
                        .max(Comparator.comparingDouble(
                                clue -> toLearn(Reviews.of(game, grades, clue).orElseThrow()))))
                .map(clue -> review(game, grades, clue));
    }

    private static double toLearn(ReviewWords words) {
        return words.better().isPresent() ? words.grade().rating().loss() : 0;
    }

    private static Review review(Game game, Map<Integer, Grade> grades, int clue) {
        ReviewWords words = Reviews.of(game, grades, clue).orElseThrow();
        Palette palette = Palette.of(game);
        Rating rating = words.grade().rating();
        boolean misled = rating.lies() == 0
                && game.knownSecret()
                        .filter(secret -> !game.against(secret)
                                .first(clue)
                                .wrongRows(secret)
                                .isEmpty())
                        .isPresent();
        List<Fact> wasted = rating.absentColours().stream()
                .filter(colour -> words.better().isPresent())
                .map(Fact::out)
                .toList();
        return new Review(
                game.clueRows().get(clue),
                words.title(),
                palette.sentence(words.account()),
                Offer.of(rating.played(), rating, palette),
                words.better().map(option -> Offer.of(option, rating, palette)),
                Words.sentences(words.afterword(), misled ? Words.text("review.asTold") : ""),
                words.details(),
                grades.containsKey(clue - 1),
                grades.containsKey(clue + 1),
                Spotlight.onPegs(game, List.of(clue), wasted));
    }
}
