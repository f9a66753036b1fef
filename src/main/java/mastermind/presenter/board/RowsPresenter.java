package mastermind.presenter.board;

import java.util.List;
import java.util.Optional;
import mastermind.game.Draft;
import mastermind.game.Game;
import mastermind.game.Notes;
import mastermind.rules.RowIndex;
import mastermind.session.BackgroundAnalysis;
import mastermind.session.Entry;
import mastermind.session.Session;
import mastermind.watch.Watched;

/** Shows the rows, and does what can be done to one. */
public final class RowsPresenter {
    public final Watched<BoardState> state;

    private final Session session;

    public RowsPresenter(Session session, BackgroundAnalysis analysis) {
        this.session = session;
        state = analysis.derive(BoardStateBuilder.Facts::of).map(facts -> new BoardStateBuilder(facts).board());
    }

    /** Does nothing unless the row offers the action. */
    public void perform(RowState.Action action, RowIndex row) {
        if (!offers(action, row)) {
            return;
        }
        Game game = session.game();
        switch (action) {
            case CORRECT -> correct(row, 0);
            case REUSE ->
                session.enter(session.entry().holding(game.row(row).clue().guess()));
            case FLAG ->
                session.note((game.isPuzzle() ? session.notes().withoutFlags() : session.notes()).withFlag(row, true));
            case UNFLAG -> session.note(session.notes().withFlag(row, false));
            case NAME_AS_LIE -> session.play(game.withLieNamed(row));
            case RETRY -> session.retryFrom(row);
            case SET_ASIDE, RESTORE -> session.play(game.withSetAside(row, action == RowState.Action.SET_ASIDE));
            case DELETE -> session.play(game.without(row));
            case WHY -> {} // It changes nothing: the view asks for the scoring.
        }
    }

    /** Starts to correct a row, or moves the cursor within the row that is being corrected. */
    public void correct(RowIndex row, int cursor) {
        Entry entry = session.entry();
        if (entry.purpose() == Entry.Purpose.CORRECTION && entry.row().equals(row)) {
            session.enter(entry.at(cursor));
        } else if (offers(RowState.Action.CORRECT, row)) {
            session.enter(new Entry(
                            Entry.Purpose.CORRECTION,
                            row,
                            Draft.of(session.game().row(row).clue()),
                            0)
                    .at(cursor));
        }
    }

    /** A peg dropped on an old row starts to correct it. */
    public void drop(RowIndex row, int slot, int colour) {
        if (offers(RowState.Action.CORRECT, row)
                && new Notes.Cell(slot, colour).isOn(session.game().rules())) {
            correct(row, slot);
            session.enter(Typing.with(session.entry(), colour));
        }
    }

    public Optional<ScoringDiagram> scoring(RowIndex row) {
        Game game = session.game();
        return game.knownSecret()
                .filter(secret -> row.value() < game.rows().size())
                .map(secret -> ScoringDiagram.of(game, game.row(row).clue(), secret));
    }

    private boolean offers(RowState.Action action, RowIndex row) {
        List<RowState> rows = state.get().rows();
        return row.value() < rows.size() && rows.get(row.value()).actions().contains(action);
    }
}
