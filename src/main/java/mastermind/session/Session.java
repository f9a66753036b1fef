package mastermind.session;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import mastermind.game.Draft;
import mastermind.game.Game;
import mastermind.game.Mode;
import mastermind.game.SavedGame;
import mastermind.rules.RowIndex;
import mastermind.watch.Variable;
import mastermind.watch.Watched;

/** The games of one window. Every change comes through here, and goes out as one new {@link SessionState}. */
public final class Session {
    public final Watched<SessionState> state;

    private final Variable<SessionState> published;
    private final Histories histories;
    private final AidMarks aid = new AidMarks();
    private final HintsGiven hints = new HintsGiven();
    private final List<Consumer<SavedGame>> abandonWatchers = new ArrayList<>();

    /** {@code games} holds a game of each kind. */
    public Session(List<SavedGame> games, Mode.Kind front) {
        histories = new Histories(games, front);
        games.forEach(aid::add);
        published = new Variable<>(snapshot(entryForTurn()));
        state = published;
    }

    public Game game() {
        return histories.present().game();
    }

    public Entry entry() {
        return state.get().entry();
    }

    /** Hears of each game that is replaced by another. */
    public void watchAbandoned(Consumer<SavedGame> watcher) {
        abandonWatchers.add(watcher);
    }

    /** A decision that leaves the draft row as it is. */
    public void play(Game next) {
        histories.add(next, draftFor(next));
        resumeTurn();
    }

    /** A decision that uses up the draft row. Undo brings the draft back. */
    public void submit(Game next) {
        histories.add(next, Draft.blank(next.board()));
        resumeTurn();
    }

    /** The computer's move, which belongs to the step that called for it. A correction under way goes on. */
    void answer(Game next) {
        histories.amend(next, draftFor(next));
        publish(entry().purpose().isAside() ? entry() : entryForTurn());
    }

    /** A new or opened game, in front. The one that it replaces is an undo away. */
    public void start(SavedGame saved) {
        histories.bringToFront(saved.game().mode().kind());
        OptionalLong id = game().mode().recordId();
        if (id.isEmpty() || !id.equals(saved.game().mode().recordId())) {
            abandonWatchers.forEach(watcher -> watcher.accept(saved()));
        } else if (!game().equals(saved.game())) {
            // Going back to an earlier save is an undo by other means.
            aid.mark(game());
        }
        aid.add(saved);
        histories.start(saved);
        resumeTurn();
    }

    public void bringToFront(Mode.Kind kind) {
        histories.bringToFront(kind);
        resumeTurn();
    }

    public void undo() {
        Histories.Step undone = histories.present();
        histories.undo();
        if (!histories.present().equals(undone) && histories.present().serial() == undone.serial()) {
            aid.mark(game());
        }
        resumeTurn();
    }

    public void redo() {
        histories.redo();
        resumeTurn();
    }

    public void retryFrom(RowIndex row) {
        aid.mark(game());
        submit(game().before(row));
    }

    public void giveNextHint() {
        aid.mark(game());
        hints.giveNext(histories.present());
        publish(entry());
    }

    public void showAllHints() {
        aid.mark(game());
        hints.showAll(histories.present());
        publish(entry());
    }

    public void enter(Entry changed) {
        if (!changed.purpose().isAside() && changed.purpose() != Entry.Purpose.CLOSED) {
            histories.amend(game(), changed.draft());
        }
        publish(changed);
    }

    /** Ends a correction, or the entry of a secret, with nothing changed. */
    public void resumeTurn() {
        publish(entryForTurn());
    }

    /** Feedback that was typed for a waiting guess goes when that guess does. */
    private Draft draftFor(Game next) {
        return next.unscored().equals(game().unscored()) ? histories.present().draft() : Draft.blank(next.board());
    }

    private Entry entryForTurn() {
        return Entry.forTurn(game(), histories.present().draft());
    }

    private void publish(Entry entry) {
        published.set(snapshot(entry));
    }

    private SessionState snapshot(Entry entry) {
        Histories.Step step = histories.present();
        return new SessionState(
                saved(),
                step.serial(),
                entry,
                hints.levelAt(step),
                hints.showsAll(step),
                histories.front().canUndo(),
                histories.front().canRedo());
    }

    private SavedGame saved() {
        return new SavedGame(game(), histories.present().draft(), aid.isAided(game()));
    }
}
