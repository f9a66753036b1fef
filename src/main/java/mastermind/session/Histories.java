package mastermind.session;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import mastermind.game.Draft;
import mastermind.game.Game;
import mastermind.game.GameKey;
import mastermind.game.History;
import mastermind.game.Match;
import mastermind.game.Notes;
import mastermind.game.SavedGame;

/**
 * This class keeps an undo history for each {@link GameKey}, and knows which of them is in front. One step is one human
 * decision: a peg, a note or a row.
 */
final class Histories {
    /**
     * The serial tells a game from the others in the histories; moves keep it, and a new or opened game gets its own.
     */
    record Snapshot(Game game, Draft draft, Notes notes, long serial) {
        Snapshot {
            SavedGame.requireToSuit(game, draft, notes);
        }

        /** Returns the snapshot with another game and draft. The draft and the notes keep only what suits that game. */
        Snapshot with(Game next, Draft changed) {
            return new Snapshot(next, changed.within(next.rules()), notes.within(next), serial);
        }

        /** Returns the snapshot with another draft. A slot stops being held when its peg is taken out or replaced. */
        Snapshot with(Draft changed) {
            Set<Integer> held = new HashSet<>(notes.held());
            held.removeIf(
                    slot -> !changed.colours().get(slot).equals(draft.colours().get(slot)));
            return new Snapshot(
                    game, changed.within(game.rules()), new Notes(notes.marks(), held, notes.flagged()), serial);
        }

        Snapshot with(Notes changed) {
            return new Snapshot(game, draft, changed, serial);
        }
    }

    private final Map<GameKey, History<Snapshot>> byKey = new HashMap<>();
    private GameKey front;
    private long serials;

    /** The game with that key must be opened before anything else is asked. */
    Histories(GameKey first) {
        front = first;
    }

    /** Begins the history of the game's key. */
    void open(SavedGame saved) {
        List<Snapshot> steps = firstSteps(saved);
        byKey.put(GameKey.of(saved.game()), new History<>(steps, steps.size() - 1));
    }

    Optional<Snapshot> presentOf(GameKey key) {
        return Optional.ofNullable(byKey.get(key)).map(History::present);
    }

    History<Snapshot> front() {
        return Objects.requireNonNull(byKey.get(front));
    }

    Snapshot present() {
        return front().present();
    }

    void bringToFront(GameKey key) {
        front = key;
    }

    void start(SavedGame saved) {
        front = GameKey.of(saved.game());
        if (byKey.containsKey(front)) {
            firstSteps(saved).forEach(this::add);
        } else {
            open(saved);
        }
    }

    void add(Snapshot step) {
        byKey.put(front, isFinal(step) ? History.of(step) : front().then(step));
    }

    /**
     * Returns whether the step is a move in a match, which cannot be taken back. Starting another match can be undone,
     * so that the match that it replaced is not lost.
     */
    private boolean isFinal(Snapshot step) {
        return step.game()
                        .origin()
                        .match()
                        .map(Match::seed)
                        .filter(seed -> present()
                                .game()
                                .origin()
                                .match()
                                .map(Match::seed)
                                .equals(Optional.of(seed)))
                        .isPresent()
                && !(step.game().hasMovesOf(present().game())
                        && step.game().maker().equals(present().game().maker()));
    }

    /** Changes the present step without making a new one. */
    void amend(Snapshot step) {
        byKey.put(front, isFinal(step) ? History.of(step) : front().amended(step));
    }

    void undo() {
        byKey.put(front, front().undone());
    }

    void redo() {
        byKey.put(front, front().redone());
    }

    /**
     * Returns the steps with which a game's history begins. A half-entered row gets a step for each peg, so that Undo
     * takes it back as if it had just been entered.
     */
    private List<Snapshot> firstSteps(SavedGame saved) {
        List<Snapshot> steps =
                new ArrayList<>(List.of(new Snapshot(saved.game(), saved.draft(), saved.notes(), ++serials)));
        while (!steps.get(0).draft().isBlank()
                && saved.game().playerGuesses()
                && !saved.game().isOver()) {
            steps.add(0, steps.get(0).with(steps.get(0).draft().shortened()));
        }
        return steps;
    }
}
