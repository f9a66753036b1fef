package mastermind.presenter.panel;

import java.util.List;
import java.util.Optional;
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
    /** Empty unless the question is open. */
    public final Watched<Optional<Card.LieQuestion>> state;

    private final Session session;

    public LieQuestionPresenter(Session session) {
        this.session = session;
        state = session.state.map(
                now -> now.game().asksForTheLie() ? Optional.of(new Card.LieQuestion(rows(now))) : Optional.empty());
    }

    public void answer(RowIndex row) {
        if (state.get().stream()
                .flatMap(question -> question.rows().stream())
                .anyMatch(choice -> choice.value().equals(row))) {
            session.play(session.game().withLieNamed(row));
        }
    }

    private static List<Choice<RowIndex>> rows(SessionState now) {
        Game game = now.game();

        return game.clueRows().stream()
                .filter(row -> !game.row(row).clue().claimsWin())
                .map(row -> new Choice<>(
                        row,
                        Words.capitalised(Names.boardRows(List.of(row))),
                        now.saved().notes().flagged().contains(row)))
                .toList();
    }
}
