package mastermind.window.kind;

import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.window.parts.CardWriter;
import mastermind.window.parts.Part;
import mastermind.window.parts.Shared;

/** This card says what the key pegs mean, until the player has finished a few games in which they mean the same. */
final class GuideCard extends CardWriter {
    private static final int GAMES_WITH_THE_GUIDE = 2;

    GuideCard(Shared shared) {
        super(shared, "guide");
    }

    @Override
    protected void write() {
        Rules rules = game.rules();
        long alike = shared.progress().all().stream()
                .filter(result -> result.finished()
                        && result.rules().feedback() == rules.feedback()
                        && result.rules().scoring() == rules.scoring())
                .count();
        if (alike >= GAMES_WITH_THE_GUIDE || game.isOver()) {
            return;
        }
        title("guide.title");
        if (rules.feedback() != FeedbackKind.TOTAL) {
            body.add(line(new Part.Keys(Feedback.of(1, 0), 1), plain(text("guide.inPlace"))));
        }
        if (!rules.feedback().isOneCount()) {
            body.add(line(new Part.Keys(Feedback.of(0, 1), 1), plain(text("guide.misplaced"))));
        }
        add(
                textOf("guide.feedback", rules.feedback()),
                rules.scoring() == Scoring.STANDARD ? "" : names.scoring(rules.scoring()));
    }
}
