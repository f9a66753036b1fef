package mastermind.window.review;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.RowIndex;
import mastermind.session.analysis.Findings;
import mastermind.solver.count.Count;
import mastermind.strategy.Grade;
import mastermind.strategy.Rating;
import mastermind.strategy.Split;
import mastermind.window.parts.CardWriter;
import mastermind.window.parts.Part;
import mastermind.window.parts.ScoringDiagram;
import mastermind.window.parts.Shared;
import mastermind.window.parts.SplitPicture;
import mastermind.window.parts.Spotlight;
import mastermind.wording.CountWords;
import mastermind.wording.LuckWords;
import mastermind.wording.RatingWords;

/** This card goes over a finished game against the computer, one row at a time. It opens at the best move. */
public final class ReviewCard extends CardWriter {
    private static final String WHY = "row.action.why";

    public ReviewCard(Shared shared) {
        super(shared, "review");
    }

    @Override
    protected void write() {
        Map<Integer, Grade> grades = findings.hindsight().grades();
        if (grades.isEmpty()) {
            return;
        }
        tall = true;
        if (grades.size() < game.rows().size() && findings.status() == Findings.Status.WORKING) {
            title("hint.waiting");
            return;
        }
        Optional<Integer> best = findings.hindsight().bestMove();
        int row = grades.containsKey(navigation.chosen())
                ? navigation.chosen()
                : best.orElse(Collections.max(grades.keySet()));
        Grade grade = Objects.requireNonNull(grades.get(row));
        title(
                best.equals(Optional.of(row)) ? "review.bestMove" : verdictOn(grade),
                row + 1,
                grade.rating().exact() ? 1 : 0);
        head.add(sign("review.earlier", "‹", () -> navigation.choose(row - 1)).enabledIf(grades.containsKey(row - 1)));
        head.add(sign("review.later", "›", () -> navigation.choose(row + 1)).enabledIf(grades.containsKey(row + 1)));
        spotlight = Spotlight.onClues(game, List.of(row));
        if (game.origin().match().isEmpty()) {
            foot.add(link("row.action.retry", () -> session.retryFrom(new RowIndex(row))));
        }
        game.knownSecret().ifPresent(secret -> explainScore(grade.clue(), secret));
        if (!navigation.isOpen(WHY)) {
            explainGuess(grade);
        }
        findings.luck().ifPresent(luck -> body.add(muted(LuckWords.of(luck))));
    }

    private static String verdictOn(Grade grade) {
        if (grade.exposed() || grade.clue().claimsWin()) {
            return grade.exposed() ? "review.exposed" : "review.solved";
        }
        return grade.rating().isWeak() ? "review.weak" : "review.good";
    }

    /** Draws how the guess split the codes. A weak guess is drawn beside the better one, on the same scale. */
    private void explainGuess(Grade grade) {
        Rating rating = grade.rating();
        Split played = rating.played().split();
        Optional<Rating.Option> better = rating.better().filter(any -> rating.isWeak() && grade.shortfall() > 0);
        if (better.isPresent()) {
            add(new RatingWords(rating, grade.before(), names).mistake());
        } else if (grade.clue().claimsWin()) {
            say("review.found", CountWords.brief(rating.codes()), rating.codes().value());
        } else if (!grade.exposed()) {
            Count left = grade.next().orElseThrow().codes();
            say("review.left", CountWords.brief(rating.codes()), CountWords.brief(left));
        }
        if (played.isOneCode()) {
            better.ifPresent(option -> say("review.better", names.code(option.guess())));
            return;
        }
        int tallest = Math.max(
                played.largestPart(),
                better.map(option -> option.split().largestPart()).orElse(0));
        body.add(SplitPicture.of(played, Optional.of(grade.clue().feedback()), tallest, game.rules()));
        body.add(muted(text("review.legend")));
        better.ifPresent(option -> {
            say("review.better", names.code(option.guess()));
            body.add(SplitPicture.of(option.split(), Optional.empty(), tallest, game.rules()));
        });
    }

    private void explainScore(Clue clue, Code secret) {
        Feedback due = game.against(secret).rules().due(clue, secret);
        if (!due.equals(clue.feedback())) {
            say("row.lie", names.feedback(due));
        }
        foot.add(fold(WHY));
        if (navigation.isOpen(WHY)) {
            body.add(new Part.Scored(ScoringDiagram.of(game, clue.guess(), secret)));
        }
    }
}
