package mastermind.presenter.panel;

import java.util.List;
import mastermind.game.Game;
import mastermind.presenter.state.Choice;
import mastermind.rules.RowIndex;
import mastermind.session.Session;
import mastermind.session.SessionState;
import mastermind.watch.Watched;
import mastermind.wording.Names;
import mastermind.wording.Words;

/** Asks a player who has beaten the lying maker which row was the lie. */
public final class LieQuestionPresenter {
    /** The rows to choose from, with those that the player flagged selected. There are none unless the question is open. */
    public final Watched<List<Choice<RowIndex>>> rows;

    private final Session session;

    public LieQuestionPresenter(Session session) {
        this.session = session;
        rows = session.state.map(LieQuestionPresenter::view);
    }

    public void answer(RowIndex row) {
        Game game = session.game();
        if (game.asksForTheLie()) {
            session.play(game.withLieNamed(row));
        }
    }

    private static List<Choice<RowIndex>> view(SessionState now) {
        Game game = now.game();
        if (!game.asksForTheLie()) {
            return List.of();
        }
        return game.clueRows().stream()
                .filter(row -> !game.row(row).clue().claimsWin())
                .map(row -> new Choice<>(
                        row,
                        Words.capitalised(Names.boardRows(List.of(row))),
                        now.saved().notes().flagged().contains(row)))
                .toList();
    }
}
