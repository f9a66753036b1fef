package mastermind.session;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import mastermind.game.Draft;
import mastermind.game.Game;
import mastermind.game.GameKey;
import mastermind.game.History;
import mastermind.game.Notes;
import mastermind.game.SavedGame;
import mastermind.rules.Code;
import mastermind.rules.RowIndex;
import mastermind.session.hint.HelpRequest;
import mastermind.watch.Variable;
import mastermind.watch.Watched;

/**
 * This class holds the games of one window. Every change comes through here, and goes out as one new
 * {@link SessionState}.
 */
public final class Session {
    public final Watched<SessionState> state;

    private final Variable<SessionState> published;
    private final Histories histories;
    private final AidMarks aid = new AidMarks();
    private final HintsGiven hints = new HintsGiven();
    private final List<Consumer<SavedGame>> leaveWatchers = new ArrayList<>();
    private final Function<GameKey, Optional<SavedGame>> stored;

    private final Set<GameKey> sought = new HashSet<>();
    private boolean makerMaySlip;

    /** {@code games} holds one for each mode. Any other is read from {@code stored} when it is first wanted. */
    public Session(List<SavedGame> games, GameKey front, Function<GameKey, Optional<SavedGame>> stored) {
        this.stored = stored;
        histories = new Histories(front);
        games.forEach(histories::open);
        games.forEach(aid::add);
        published = new Variable<>(snapshot(entryForTurn()));
        state = published;
    }

    public Game game() {
        return histories.present().game();
    }

    public Notes notes() {
        return histories.present().notes();
    }

    public Entry entry() {
        return state.get().entry();
    }

    /** Returns the game that is kept under this key, whether or not it is in front. */
    public Optional<SavedGame> kept(GameKey key) {
        if (histories.presentOf(key).isEmpty() && sought.add(key)) {
            stored.apply(key)
                    .filter(saved -> GameKey.of(saved.game()).equals(key))
                    .ifPresent(saved -> {
                        aid.add(saved);
                        histories.open(saved);
                    });
        }
        return histories.presentOf(key).map(this::saved);
    }

    /** Adds a watcher that is told of each game that is replaced by another. */
    public void watchLeft(Consumer<SavedGame> watcher) {
        leaveWatchers.add(watcher);
    }

    /** Makes the changed game a new step of the history, and leaves the draft row as it is. */
    public void play(Game next) {
        histories.add(histories.present().with(next, draftFor(next)));
        resumeTurn();
    }

    /** Makes the changed game a new step of the history, and uses up the draft row. Undo brings the draft back. */
    public void submit(Game next) {
        histories.add(histories.present().with(next, heldPegs(next)));
        resumeTurn();
    }

    /** Takes the computer's move, which becomes part of the step that called for it. A correction under way goes on. */
    void answer(Game next) {
        histories.amend(histories.present().with(next, draftFor(next)));
        publish(entry().purpose().isAside() ? entry() : entryForTurn());
    }

    /**
     * Puts a new or opened game in front. Undo brings back the game that it replaces, which is returned unless it is
     * another save of the same game.
     */
    public Optional<SavedGame> start(SavedGame saved) {
        Optional<SavedGame> before = kept(GameKey.of(saved.game()));
        OptionalLong id = saved.game().origin().recordId();
        Optional<SavedGame> left = before.filter(
                old -> id.isEmpty() || !id.equals(old.game().origin().recordId()));
        left.ifPresent(old -> leaveWatchers.forEach(watcher -> watcher.accept(old)));
        if (left.isEmpty()
                && before.filter(old -> old.isBegun() && !old.game().hasMovesOf(saved.game()))
                        .isPresent()) {
            // Opening an earlier save of the same game counts as help, as undoing its rows would.
            aid.mark(saved.game());
        }
        aid.add(saved);
        histories.start(saved);
        resumeTurn();

        return left;
    }

    /** Brings the game that is {@link #kept} under the key to the front. It does nothing if there is none. */
    public void bringToFront(GameKey key) {
        if (kept(key).isPresent()) {
            histories.bringToFront(key);
            resumeTurn();
        }
    }

    public void setBeside(String friendsResult) {
        aid.setBeside(game(), friendsResult);
        publish(entry());
    }

    public void countWrongAnswer() {
        aid.countWrongAnswer(game());
        publish(entry());
    }

    /** Undoing a row counts as help in the statistics. Undoing a peg or a note does not. */
    public void undo() {
        Entry entry = entry();
        if (isUndoneInPlace(entry)) {
            boolean pegByPeg =
                    entry.purpose() == Entry.Purpose.SECRET && !entry.draft().isBlank();
            publish(pegByPeg ? entry.with(entry.draft().shortened()).atFirstHole() : entryForTurn());
            return;
        }
        Histories.Snapshot undone = histories.present();
        if (undoTakesBackAMove()) {
            aid.mark(game());
        }
        histories.undo();
        // A row that comes back whole is there to be typed over.
        boolean rowCameBack = game().rows().size() < undone.game().rows().size()
                && entryForTurn().draft().code().isPresent();
        publish(rowCameBack ? entryForTurn().at(0) : entryForTurn());
    }

    /** Returns whether the next undo would take back a move of this game, and not only a peg or a note. */
    public boolean undoTakesBackAMove() {
        History<Histories.Snapshot> history = histories.front();
        Histories.Snapshot before = history.steps().get(Math.max(0, history.at() - 1));
        return before.serial() == history.present().serial() && !before.game().hasMovesOf(game());
    }

    public void redo() {
        histories.redo();
        resumeTurn();
    }

    public void retryFrom(RowIndex row) {
        aid.mark(game());
        submit(game().before(row));
    }

    /** Shows the help that the player asks for. The game counts as helped only if it is not yet over. */
    public void help(HelpRequest help) {
        if (!game().isOver()) {
            aid.mark(game());
        }
        hints.give(histories.present(), help);
        publish(entry());
    }

    /** Sets whether hints allow for a slip where a person scores, even before one shows. */
    public void allowForSlips(boolean allowed) {
        makerMaySlip = allowed;
        publish(entry());
    }

    /** Changes the notes. It ignores notes for another board, which a view may send just after the game has changed. */
    public void note(Notes changed) {
        if (!changed.equals(notes()) && changed.suit(game())) {
            histories.add(histories.present().with(changed));
            publish(entry());
        }
    }

    /** Changes the entry row, as an undo step of its own. A change that belongs on another board is dropped. */
    public void enter(Entry changed) {
        enter(changed, histories::add);
    }

    /** Puts a code in the entry row, if that takes pegs now and the code belongs on this board. */
    public void use(Code code) {
        if (entry().purpose().takesPegs && code.pegs() == entry().pegs()) {
            enter(entry().holding(code));
        }
    }

    /** Changes the entry row within the last undo step, as when the 2 of 42 is typed. */
    public void continueEntering(Entry changed) {
        enter(changed, histories::amend);
    }

    private void enter(Entry wanted, Consumer<Histories.Snapshot> keep) {
        if (!wanted.draft().suits(game().rules())) {
            return;
        }
        Entry changed = wanted.within(game().rules());
        if (!changed.purpose().isAside()
                && changed.purpose() != Entry.Purpose.CLOSED
                && !changed.draft().equals(entryForTurn().draft())) {
            keep.accept(histories.present().with(changed.draft()));
        }
        publish(changed);
    }

    /**
     * Returns whether Undo acts on the entry row alone. A correction and a secret are no part of the history until they
     * are submitted.
     */
    private boolean isUndoneInPlace(Entry entry) {
        return entry.purpose().isAside() && !entry.equals(entryForTurn());
    }

    /** Ends a correction, or the entry of a secret, with nothing changed. */
    public void resumeTurn() {
        publish(entryForTurn());
    }

    /**
     * Returns the draft to keep with the next game. Feedback that was typed for a waiting guess is dropped when that
     * guess changes.
     */
    private Draft draftFor(Game next) {
        return next.unscored().equals(game().unscored()) ? histories.present().draft() : heldPegs(next);
    }

    private Draft heldPegs(Game next) {
        Draft blank = Draft.blank(next.rules());
        return next.lastGuess().map(blank::with).orElse(blank).keeping(notes().held()::contains);
    }

    private Entry entryForTurn() {
        return Entry.forTurn(game(), histories.present().draft());
    }

    private void publish(Entry entry) {
        published.set(snapshot(entry));
    }

    private SessionState snapshot(Entry entry) {
        Histories.Snapshot step = histories.present();
        return new SessionState(
                saved(step),
                step.serial(),
                entry,
                hints.requestAt(step),
                hints.wereAskedAt(step),
                makerMaySlip && game().maker().isPerson() ? 1 : game().maker().lies(),
                histories.front().canUndo() || isUndoneInPlace(entry),
                histories.front().canRedo());
    }

    private SavedGame saved(Histories.Snapshot step) {
        return new SavedGame(
                step.game(),
                step.draft(),
                step.notes(),
                aid.isAided(step.game()),
                aid.wrongAnswers(step.game()),
                aid.friendsResult(step.game()));
    }
}
