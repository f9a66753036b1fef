package mastermind.window.review;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Fact;
import mastermind.rules.Feedback;
import mastermind.rules.RowIndex;
import mastermind.session.analysis.Findings;
import mastermind.strategy.Grade;
import mastermind.strategy.Rating;
import mastermind.window.parts.CardWriter;
import mastermind.window.parts.Part;
import mastermind.window.parts.ScoringDiagram;
import mastermind.window.parts.Shared;
import mastermind.window.parts.Spotlight;
import mastermind.wording.CountWords;
import mastermind.wording.LuckWords;
import mastermind.wording.RatingWords;

/** This card goes over a finished game against the computer, one row at a time. It opens at the worst guess. */
public final class ReviewCard extends CardWriter {
    private static final int PERFECT = 100;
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
        if (grades.size() < game.rows().size() && findings.status() != Findings.Status.DONE) {
            title("review.working");
        } else {
            boolean exact =
                    grades.values().stream().allMatch(grade -> grade.rating().exact());
            title(exact ? "review.accuracy" : "review.accuracyEstimate", (int)
                    (PERFECT * findings.hindsight().accuracy()));
        }
        Grade worst = Collections.max(
                grades.values(),
                Comparator.comparingDouble(Grade::shortfall)
                        .thenComparingInt(grade -> grade.before().size()));
        Grade grade = grades.getOrDefault(navigation.chosen(), worst);
        int row = grade.before().size();
        head.add(sign("review.earlier", "‹", () -> navigation.choose(row - 1)).enabledIf(grades.containsKey(row - 1)));
        head.add(sign("review.later", "›", () -> navigation.choose(row + 1)).enabledIf(grades.containsKey(row + 1)));
        spotlight = Spotlight.onClues(game, List.of(row));
        judge(grade, row);
        findings.luck().ifPresent(luck -> body.add(new Part.Text(LuckWords.of(luck), "muted")));
        if (game.origin().match().isEmpty()) {
            foot.add(link("row.action.retry", () -> session.retryFrom(new RowIndex(row))));
        }
        game.knownSecret().ifPresent(secret -> explainScore(grade.clue(), secret));
    }

    private void judge(Grade grade, int row) {
        Rating rating = grade.rating();
        RatingWords words = new RatingWords(rating, grade.before(), names);
        if (grade.exposed()) {
            body.add(strong(text("review.exposed", row + 1)));
        } else if (grade.clue().claimsWin()) {
            body.add(strong(text("review.solved", row + 1)));
            say("review.found", CountWords.brief(rating.codes()), rating.codes().value());
        } else {
            String verdict = grade.shortfall() == 0 ? "review.best" : "review.good";
            body.add(strong(text(rating.isWeak() ? "review.weak" : verdict, row + 1, rating.exact() ? 1 : 0)));
            add(rating.isWeak() ? words.mistake() : "", words.cost());
        }
        rating.better().filter(better -> grade.shortfall() > 0).ifPresent(better -> {
            body.add(table(
                    2,
                    List.of(
                            muted(text("review.played")),
                            plain(names.code(grade.clue().guess())),
                            muted(text("review.better")),
                            plain(names.code(better.guess())))));
            spotlight = Spotlight.onPegs(
                    game,
                    List.of(row),
                    rating.absentColours().stream().map(Fact::out).toList());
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
