package mastermind.presenter.panel;

import mastermind.game.Game;
import mastermind.rules.Clue;
import mastermind.rules.Feedback;
import mastermind.rules.RowIndex;
import mastermind.session.BackgroundAnalysis;
import mastermind.session.Session;
import mastermind.watch.Watched;

/** Says where to look for a slip, and applies the repairs. One that is no longer on offer does nothing. */
public final class RepairPresenter {
    public final Watched<RepairState> state;

    private final Session session;

    public RepairPresenter(Session session, BackgroundAnalysis analysis) {
        this.session = session;
        state = analysis.derive((now, findings) -> new RepairStateBuilder(now, findings).state());
    }

    /** As one step, however many rows it changes. */
    public void apply(RepairState.Remedy remedy) {
        if (!state.get().offers(remedy)) {
            return;
        }
        Game game = remedy.fix().map(session.game()::fixed).orElse(session.game());
        for (RepairState.Change change : remedy.changes()) {
            game = corrected(game, change.row(), change.truth());
        }
        play(game);
    }

    public void repair(RowIndex row, Feedback feedback) {
        if (state.get()
                .suspect(row)
                .filter(suspect -> suspect.repairs().contains(feedback))
                .isPresent()) {
            play(corrected(session.game(), row, feedback));
        }
    }

    public void setAside(RowIndex row) {
        state.get().suspect(row).ifPresent(suspect -> play(session.game().withSetAside(row, true)));
    }

    private void play(Game game) {
        if (state.get().editable()) {
            session.play(game);
        }
    }

    private static Game corrected(Game game, RowIndex row, Feedback feedback) {
        return game.corrected(row, new Clue(game.row(row).clue().guess(), feedback));
    }
}
