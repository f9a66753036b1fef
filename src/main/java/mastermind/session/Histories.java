package mastermind.session;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import mastermind.game.Draft;
import mastermind.game.Game;
import mastermind.game.History;
import mastermind.game.Mode;
import mastermind.game.SavedGame;

/** An undo history for each mode, and which of them is in front. One step is one human decision. */
final class Histories {
    /** @param serial tells a game from the others in the histories; moves keep it, and a new or opened game gets its own */
    record Step(Game game, Draft draft, long serial) {}

    private final Map<Mode.Kind, History<Step>> byMode = new EnumMap<>(Mode.Kind.class);
    private Mode.Kind front;
    private long serials;

    /** {@code games} holds a game of each kind. */
    Histories(List<SavedGame> games, Mode.Kind front) {
        games.forEach(saved -> byMode.put(saved.game().mode().kind(), History.of(firstStep(saved))));
        this.front = front;
    }

    History<Step> front() {
        return Objects.requireNonNull(byMode.get(front));
    }

    Step present() {
        return front().present();
    }

    void bringToFront(Mode.Kind kind) {
        front = kind;
    }

    void start(SavedGame saved) {
        byMode.put(front, front().then(firstStep(saved)));
    }

    void add(Game game, Draft draft) {
        byMode.put(front, front().then(new Step(game, draft, present().serial())));
    }

    /** Changes the present step without making a new one. */
    void amend(Game game, Draft draft) {
        byMode.put(front, front().amended(new Step(game, draft, present().serial())));
    }

    void undo() {
        byMode.put(front, front().undone());
    }

    void redo() {
        byMode.put(front, front().redone());
    }

    private Step firstStep(SavedGame saved) {
        return new Step(saved.game(), saved.draft(), ++serials);
    }
}
