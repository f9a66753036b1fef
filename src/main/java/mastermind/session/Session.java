package mastermind.session;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import mastermind.game.Draft;
import mastermind.game.Game;
import mastermind.game.History;
import mastermind.game.Mode;
import mastermind.game.SavedGame;
import mastermind.presenter.state.Palette;
import mastermind.watch.Watched;

/**
 * A game for each mode, each with its own history, and one of them in front. One step of a history is one human
 * decision. That a game was aided is kept outside the history, so that undo does not erase it.
 */
public final class Session {
    private record Step(Game game, Draft draft, long serial) {}

    public final Watched<SessionState> state;

    private final Map<Mode.Kind, History<Step>> histories = new EnumMap<>(Mode.Kind.class);
    private final Set<Long> aided = new HashSet<>();
    private final Set<Long> unveiled = new HashSet<>();
    private final List<Consumer<SavedGame>> abandonWatchers = new ArrayList<>();
    private Mode.Kind front;
    private Entry entry;
    private Palette palette;
    private HintLevel hintLevel = HintLevel.NONE;
    private long serials;

    /** {@code games} holds a game of each kind. */
    public Session(List<SavedGame> games, Mode.Kind front) {
        games.forEach(saved -> histories.put(saved.game().mode().kind(), History.of(stepFor(saved))));
        this.front = front;
        entry = Entry.forTurn(game(), step().draft());
        palette = Palette.of(game().pegSet());
        state = new Watched<>(snapshot());
    }

    public Game game() {
        return step().game();
    }

    public Entry entry() {
        return entry;
    }

    /** Hears of each game that is replaced by another. */
    public void watchAbandoned(Consumer<SavedGame> watcher) {
        abandonWatchers.add(watcher);
    }

    /** A decision that leaves the draft row as it is. */
    public void play(Game next) {
        change(history().then(new Step(next, step().draft(), step().serial())));
    }

    /** A decision that uses up the draft row. Undo brings the draft back. */
    public void submit(Game next) {
        change(history().then(new Step(next, Draft.blank(next.board()), step().serial())));
    }

    /** The computer's move, which belongs to the step that called for it. A correction under way goes on. */
    public void answer(Game next) {
        histories.put(front, history().amended(new Step(next, step().draft(), step().serial())));
        entry = entry.purpose().isAside() ? entry : Entry.forTurn(next, step().draft());
        state.set(snapshot());
    }

    /** A new or opened game, in front. The one that it replaces is an undo away. */
    public void start(SavedGame saved) {
        front = saved.game().mode().kind();
        SavedGame old = saved();
        boolean same = breakId(old.game()).isPresent() && breakId(old.game()).equals(breakId(saved.game()));
        if (!same) {
            abandonWatchers.forEach(watcher -> watcher.accept(old));
        } else if (!old.game().equals(saved.game())) {
            // Going back to an earlier save is an undo by other means.
            markAided();
        }
        change(history().then(stepFor(saved)));
    }

    public void bringToFront(Mode.Kind kind) {
        front = kind;
        change(history());
    }

    public void undo() {
        History<Step> undone = history().undone();
        if (history().canUndo() && undone.present().serial() == step().serial()) {
            markAided();
        }
        change(undone);
    }

    public void redo() {
        change(history().redone());
    }

    public void retryFrom(int row) {
        markAided();
        submit(game().before(row));
    }

    public void climbHints() {
        markAided();
        hintLevel = hintLevel.next();
        state.set(snapshot());
    }

    public void unveil() {
        markAided();
        unveiled.add(step().serial());
        state.set(snapshot());
    }

    public void enter(Entry changed) {
        entry = changed;
        if (!changed.purpose().isAside() && changed.purpose() != Entry.Purpose.CLOSED) {
            histories.put(front, history().amended(new Step(game(), changed.draft(), step().serial())));
        }
        state.set(snapshot());
    }

    /** Ends a correction, or the entry of a secret, with nothing changed. */
    public void resumeTurn() {
        entry = Entry.forTurn(game(), step().draft());
        state.set(snapshot());
    }

    private void change(History<Step> history) {
        histories.put(front, history);
        hintLevel = game().equals(state.get().game()) ? hintLevel : HintLevel.NONE;
        resumeTurn();
    }

    private SessionState snapshot() {
        palette = palette.pegSet().equals(game().pegSet()) ? palette : Palette.of(game().pegSet());
        return new SessionState(
                saved(),
                palette,
                step().serial(),
                entry,
                hintLevel,
                unveiled.contains(step().serial()),
                history().canUndo(),
                history().canRedo());
    }

    private SavedGame saved() {
        return new SavedGame(
                game(), step().draft(), breakId(game()).filter(aided::contains).isPresent());
    }

    private Step stepFor(SavedGame saved) {
        breakId(saved.game()).filter(id -> saved.aided()).ifPresent(aided::add);
        return new Step(saved.game(), saved.draft(), ++serials);
    }

    private void markAided() {
        breakId(game()).ifPresent(aided::add);
    }

    private static Optional<Long> breakId(Game game) {
        return game.mode().asBreak().map(Mode.Break::id);
    }

    private History<Step> history() {
        return Objects.requireNonNull(histories.get(front));
    }

    private Step step() {
        return history().present();
    }
}
