package mastermind.window.cheat;

import mastermind.game.Ending;
import mastermind.window.parts.CardWriter;
import mastermind.window.parts.Shared;

/** This card asks, at the end of a game against the lying maker, which row was the lie. */
public final class LieQuestionCard extends CardWriter {
    public LieQuestionCard(Shared shared) {
        super(shared, "lie-question");
    }

    @Override
    protected void write() {
        if (game.asksForTheLie()) {
            title("lie.title");
            say("lie.tip");
            body.add(flow(game.clueRows().stream()
                    .filter(row -> !game.row(row).clue().claimsWin())
                    .map(row -> button("row.number", () -> session.play(game.withLieNamed(row)), row.value() + 1)
                            .tickedIf(session.notes().flagged().contains(row)))
                    .toList()));
            foot.add(link(
                    "lie.show", () -> session.play(game.declare(Ending.afterTheLieQuestion(game.isWon(), false)))));
        }
    }
}
