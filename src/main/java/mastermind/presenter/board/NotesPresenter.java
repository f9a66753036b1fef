package mastermind.presenter.board;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import mastermind.game.Draft;
import mastermind.game.Notes;
import mastermind.presenter.state.ColourGrid;
import mastermind.presenter.state.Palette;
import mastermind.presenter.state.PegMark;
import mastermind.session.Entry;
import mastermind.session.Session;
import mastermind.session.SessionState;
import mastermind.watch.Watched;

/** The player's own marks. Nothing here looks at the clues, so a note can be wrong and is no aid. */
public final class NotesPresenter {
    public final Watched<ColourGrid> state;

    /** The colours that the player has ruled out, until the game is over. */
    public final Watched<Set<Integer>> crossedOut;

    private final Session session;

    public NotesPresenter(Session session) {
        this.session = session;
        state = session.state.map(NotesPresenter::view);
        crossedOut = session.state.map(
                now -> now.game().isOver() ? Set.of() : now.saved().notes().coloursCrossedOut());
    }

    /** Crosses the colour out, then marks it as sure, then takes the mark away. */
    public void cycle(Notes.Cell cell) {
        if (!session.game().playerGuesses()) {
            return;
        }
        boolean crossedWithItsColour =
                session.notes().at(cell).isEmpty() && state.get().markAt(cell).isPresent();
        session.note(
                crossedWithItsColour
                        ? session.notes().with(cell, Optional.of(Notes.Mark.SURE))
                        : session.notes().cycled(cell));
    }

    /** Holds the peg in this slot of the entry row for the next row, or lets it go. */
    public void toggleHold(int slot) {
        Entry entry = session.entry();
        if (slot < entry.pegs()
                && entry.purpose().takesPegs
                && !entry.purpose().isAside()
                && entry.draft().colours().get(slot) != Draft.EMPTY) {
            session.note(session.notes().withHeld(slot, !session.notes().held().contains(slot)));
        }
    }

    /** The peg under the cursor, or the one before an empty slot, which has just been typed. */
    public void toggleHold() {
        Entry entry = session.entry();
        boolean onPeg = entry.isOnPeg() && entry.draft().colours().get(entry.cursor()) != Draft.EMPTY;
        toggleHold(onPeg ? entry.cursor() : Math.max(0, Math.min(entry.cursor(), entry.pegs()) - 1));
    }

    public void clear() {
        session.note(Notes.NONE);
    }

    private static ColourGrid view(SessionState now) {
        Map<Notes.Cell, PegMark> marks = new HashMap<>();
        now.saved()
                .notes()
                .marks()
                .forEach((cell, mark) -> marks.put(cell, mark == Notes.Mark.SURE ? PegMark.SURE : PegMark.CROSSED));
        return new ColourGrid(
                ColourGrid.lines(now.game().rules().pegs(), now.game().rules().mostCopies() > 1),
                Palette.of(now.game()).all(),
                marks,
                Map.of());
    }
}
