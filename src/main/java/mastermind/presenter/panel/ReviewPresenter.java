package mastermind.presenter.panel;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import mastermind.game.Game;
import mastermind.presenter.state.Face;
import mastermind.presenter.state.Palette;
import mastermind.presenter.state.Reviews;
import mastermind.presenter.state.Spotlight;
import mastermind.rules.RowIndex;
import mastermind.session.BackgroundAnalysis;
import mastermind.session.analysis.Findings;
import mastermind.strategy.Suggestion;
import mastermind.watch.Variable;
import mastermind.watch.Watched;
import mastermind.wording.ReviewWords;

/** Goes over a finished game, one row at a time. It opens at the row with the most to learn from. */
public final class ReviewPresenter {
    /** A guess, and how finely it divides the codes. */
    public record Guess(List<Face> pegs, String worth) {}

    public record Review(
            RowIndex row,
            String title,
            String outcome,
            Guess played,
            Optional<Guess> better,
            String figures,
            boolean hasEarlier,
            boolean hasLater) {
        public Spotlight spotlight() {
            return new Spotlight(Set.of(row), Set.of());
        }
    }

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
                .filter(analysis.findings().grades()::containsKey)
                .ifPresent(clue -> choose(rows.get(clue)));
    }

    private static Optional<Review> view(Game game, Findings findings, Optional<RowIndex> chosen) {
        if (!game.isOver()) {
            return Optional.empty();
        }
        return chosen.map(game.clueRows()::indexOf)
                .filter(findings.grades()::containsKey)
                .or(() -> findings.grades().keySet().stream()
                        .sorted()
                        .min(Comparator.comparingDouble(clue ->
                                merit(Reviews.of(game, findings.grades(), clue).orElseThrow()))))
                .map(clue -> review(game, findings, clue));
    }

    private static double merit(ReviewWords words) {
        if (!words.hasBetter()) {
            return 1;
        }
        return words.rating() == ReviewWords.Rating.WEAK ? words.skill() - 1 : words.skill();
    }

    private static Review review(Game game, Findings findings, int clue) {
        ReviewWords words = Reviews.of(game, findings.grades(), clue).orElseThrow();
        Palette palette = Palette.of(game);
        RowIndex row = game.clueRows().get(clue);
        Suggestion best = words.grade().best();
        return new Review(
                row,
                words.title(row.value() + 1),
                words.outcome(),
                new Guess(
                        palette.of(words.clue().guess()),
                        ReviewWords.worth(words.grade().played())),
                Optional.of(new Guess(palette.of(best.guess()), ReviewWords.worth(best.split())))
                        .filter(guess -> words.hasBetter()),
                words.figures(),
                findings.grades().containsKey(clue - 1),
                findings.grades().containsKey(clue + 1));
    }
}
