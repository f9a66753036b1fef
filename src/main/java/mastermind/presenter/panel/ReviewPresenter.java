package mastermind.presenter.panel;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import mastermind.game.Game;
import mastermind.presenter.state.Palette;
import mastermind.presenter.state.Reviews;
import mastermind.presenter.state.Sentence;
import mastermind.presenter.state.Spotlight;
import mastermind.rules.Fact;
import mastermind.rules.RowIndex;
import mastermind.rules.Scoring;
import mastermind.session.BackgroundAnalysis;
import mastermind.session.analysis.Findings;
import mastermind.strategy.Grade;
import mastermind.strategy.Rating;
import mastermind.watch.Variable;
import mastermind.watch.Watched;
import mastermind.wording.Names;
import mastermind.wording.ReviewWords;
import mastermind.wording.Words;

/** Goes over a finished game, one row at a time. It opens at a person's first slip, or else at the worst guess. */
public final class ReviewPresenter {
    /**
     * One row of the review.
     *
     * @param title the accuracy of the whole game
     * @param advice the one thing to do better, on the row that shows it
     */
    public record Review(
            RowIndex row,
            String title,
            String advice,
            Sentence account,
            Optional<Offer> played,
            Optional<Offer> better,
            Sentence afterword,
            String details,
            boolean hasEarlier,
            boolean hasLater,
            Spotlight spotlight)
            implements Card {}

    private static final int PERFECT = 100;

    public final Watched<Optional<Review>> state;

    private final BackgroundAnalysis analysis;
    private final Variable<Optional<RowIndex>> chosen = new Variable<>(Optional.empty());

    public ReviewPresenter(BackgroundAnalysis analysis) {
        this.analysis = analysis;
        analysis.derive((now, findings) -> now.game()).onChange(() -> chosen.set(Optional.empty()));
        state = analysis.moments.combine(
                chosen, (now, row) -> view(now.session().game(), now.findings(), row));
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

    /** While rows that ran out contradict each other, the card of repairs shows instead. */
    private static Optional<Review> view(Game game, Findings findings, Optional<RowIndex> chosen) {
        Map<Integer, Grade> grades = findings.hindsight().grades();
        Optional<Integer> worst = grades.keySet().stream()
                .sorted(Comparator.reverseOrder())
                .max(Comparator.comparingDouble(
                        clue -> Objects.requireNonNull(grades.get(clue)).shortfall()));
        Stream<RowIndex> slips = game
                .knownSecret()
                .filter(secret -> game.maker().isPerson())
                .stream()
                .flatMap(secret -> game.slipsAgainst(secret).stream());
        return Stream.concat(chosen.stream(), slips)
                .map(game.clueRows()::indexOf)
                .filter(grades::containsKey)
                .findFirst()
                .or(() -> worst)
                .filter(clue -> !(game.isOpenToRepair() && findings.provesCheating()))
                .map(clue -> review(game, findings, clue, worst.equals(Optional.of(clue))));
    }

    /** The mean of what each guess kept of the best play. */
    private static String accuracy(Game game, Findings findings) {
        Collection<Grade> grades = findings.hindsight().grades().values();
        if (grades.size() < game.clueRows().size() && findings.progress() != Findings.Progress.DONE) {
            return Words.text("review.working");
        }
        double kept =
                1 - grades.stream().mapToDouble(Grade::shortfall).average().orElse(0);
        return Words.text(
                game.playerGuesses() || game.origin().match().isPresent()
                        ? "review.accuracy"
                        : "review.computersAccuracy",
                (int) (PERFECT * kept),
                grades.stream().allMatch(grade -> grade.rating().exact()) ? 1 : 0);
    }

    private static Review review(Game game, Findings findings, int clue, boolean worst) {
        Map<Integer, Grade> grades = findings.hindsight().grades();
        ReviewWords words = Reviews.of(game, grades, clue).orElseThrow();
        Palette palette = Palette.of(game);
        Rating rating = words.grade().rating();
        RowIndex row = game.clueRows().get(clue);
        Optional<String> slip = Reviews.wrongScore(game, game.row(row))
                .filter(wrong -> game.maker().isPerson());
        String guess = Words.sentences(words.title() + ".", words.account());
        List<Fact> wasted = rating.absentColours().stream()
                .filter(colour -> words.better().isPresent())
                .map(Fact::out)
                .toList();
        return new Review(
                row,
                accuracy(game, findings),
                slip.map(wrong -> Words.text("review.misScored", row.value() + 1))
                        .or(() -> words.advice().filter(advice -> worst && game.playerGuesses()))
                        .orElse(""),
                palette.sentence(slip.orElse(guess)),
                words.better()
                        .filter(option -> slip.isEmpty())
                        .map(option -> Offer.of(rating.played(), rating, palette)),
                words.better().filter(option -> slip.isEmpty()).map(option -> Offer.of(option, rating, palette)),
                palette.sentence(
                        slip.isPresent()
                                ? Words.text("review.asForTheGuess", guess)
                                : Words.sentences(words.afterword(), basis(game, words.grade()))),
                words.details(),
                grades.containsKey(clue - 1),
                grades.containsKey(clue + 1),
                Spotlight.onPegs(game, List.of(clue), wasted));
    }

    /** What the grade takes for granted that the guesser could not. A person's scoring may have been adopted only later. */
    private static String basis(Game game, Grade grade) {
        boolean misled = grade.rating().lies() == 0
                && game.knownSecret()
                        .filter(secret -> !grade.before()
                                .under(game.against(secret).rules())
                                .wrongRows(secret)
                                .isEmpty())
                        .isPresent();
        Scoring scoring = game.rules().scoring();
        if (misled) {
            return Words.text("review.asTold");
        }
        return game.maker().isPerson() && scoring != Scoring.STANDARD && grade.shortfall() > 0
                ? Words.text("review.underScoring", Names.of(game).fixes().habit(scoring))
                : "";
    }
}
