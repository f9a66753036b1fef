package mastermind.session;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import mastermind.game.Draft;
import mastermind.game.Game;
import mastermind.game.History;
import mastermind.game.Mode;
import mastermind.game.Notes;
import mastermind.game.SavedGame;

/** An undo history for each mode, and which of them is in front. One step is one human decision: a peg, a note or a row. */
final class Histories {
    /** The serial tells a game from the others in the histories; moves keep it, and a new or opened game gets its own. */
    record Step(Game game, Draft draft, Notes notes, long serial) {
        Step {
            SavedGame.requireToSuit(game, draft, notes);
        }

        /** The draft and the notes keep what the game's board has a place for. */
        Step with(Game next, Draft changed) {
            return new Step(next, changed.within(next.rules()), notes.within(next), serial);
        }

        /** A slot stops being held when its peg is taken out or replaced. */
        Step with(Draft changed) {
            Set<Integer> held = new HashSet<>(notes.held());
            held.removeIf(
                    slot -> !changed.colours().get(slot).equals(draft.colours().get(slot)));
            return new Step(
                    game, changed.within(game.rules()), new Notes(notes.marks(), held, notes.flagged()), serial);
        }

        Step with(Notes changed) {
            return new Step(game, draft, changed, serial);
        }
    }

    private final Map<Mode, History<Step>> byMode = new EnumMap<>(Mode.class);
    private Mode front;
    private long serials;

    /** {@code games} holds a game of each kind. */
    Histories(List<SavedGame> games, Mode first) {
        for (SavedGame saved : games) {
            List<Step> steps = firstSteps(saved);
            byMode.put(saved.game().mode(), new History<>(steps, steps.size() - 1));
        }
        front = first;
    }

    History<Step> front() {
        return Objects.requireNonNull(byMode.get(front));
    }

    Step present() {
        return front().present();
    }

    void bringToFront(Mode kind) {
        front = kind;
    }

    void start(SavedGame saved) {
        firstSteps(saved).forEach(this::add);
    }

    void add(Step step) {
        byMode.put(front, front().then(step));
    }

    /** Changes the present step without making a new one. */
    void amend(Step step) {
        byMode.put(front, front().amended(step));
    }

    void undo() {
        byMode.put(front, front().undone());
    }

    void redo() {
        byMode.put(front, front().redone());
    }

    /** A half-entered row arrives peg by peg, so that Undo takes it back as if it had just been entered. */
    private List<Step> firstSteps(SavedGame saved) {
        List<Step> steps = new ArrayList<>(List.of(new Step(saved.game(), saved.draft(), saved.notes(), ++serials)));
        while (!steps.get(0).draft().isBlank()
                && saved.game().playerGuesses()
                && !saved.game().isOver()) {
            steps.add(0, steps.get(0).with(steps.get(0).draft().shortened()));
        }
        return steps;
    }
}
