package mastermind.presenter.board;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import mastermind.game.Draft;
import mastermind.game.Row;
import mastermind.presenter.state.Palette;
import mastermind.rules.Code;
import mastermind.rules.Score;
import mastermind.session.Entry;
import mastermind.session.Session;

/** Edits the entry row. Nothing here changes the game. */
public final class DraftPresenter {
    private final Session session;
    private final Typing typing = new Typing();
    private Entry afterLastKey;

    public DraftPresenter(Session session) {
        this.session = session;
        afterLastKey = session.entry();
    }

    public void type(String key) {
        if (!session.entry().equals(afterLastKey)) {
            typing.reset();
        }
        if (session.entry().purpose() != Entry.Purpose.CLOSED) {
            session.enter(typing.type(
                    session.entry(), key, Palette.of(session.game().pegSet()).all()));
        }
        afterLastKey = session.entry();
    }

    /** Puts a colour under the cursor, or in the first empty slot if the cursor is past the pegs. */
    public void place(int colour) {
        Entry entry = session.entry();
        int slot = entry.isOnPeg() ? entry.cursor() : entry.draft().colours().indexOf(Draft.EMPTY);
        if (slot >= 0) {
            placeAt(slot, colour);
        }
    }

    public void placeAt(int slot, int colour) {
        editPegs(entry -> entry.with(entry.draft().with(slot, colour)).at(slot + 1));
    }

    public void moveTo(int cursor) {
        edit(entry -> entry.at(cursor));
    }

    public void move(int steps) {
        moveTo(session.entry().cursor() + steps);
    }

    /** Steps through the colours, or the counts, under the cursor. */
    public void step(int by) {
        int colours = session.game().board().colours();
        edit(entry -> {
            int value = Typing.value(entry);
            return Typing.with(entry, entry.isOnPeg() ? Math.floorMod(Math.max(value + by, -1), colours) : value + by);
        });
    }

    public void erase() {
        edit(DraftPresenter::erased);
    }

    /** Erases under the cursor if there is something there, and else before it. */
    public void backspace() {
        edit(entry -> erased(erased(entry).equals(entry) ? entry.at(entry.cursor() - 1) : entry));
    }

    public void addKeyPegs(int black, int white) {
        edit(entry -> {
            Score old = entry.draft().keys();
            IntUnaryOperator within = count -> Math.max(0, Math.min(count, entry.pegs()));
            Score changed = new Score(within.applyAsInt(old.black() + black), within.applyAsInt(old.white() + white));
            return entry.purpose().takesFeedback ? entry.with(entry.draft().with(changed)) : entry;
        });
    }

    /** A click on a key hole: an empty one gets a black peg, a black one turns white, and a white one comes out. */
    public void cycleKeyPeg(int hole) {
        Score feedback = session.entry().draft().keys();
        if (hole < feedback.black()) {
            addKeyPegs(-1, 1);
        } else if (hole < feedback.total()) {
            addKeyPegs(0, -1);
        } else {
            addKeyPegs(1, 0);
        }
    }

    public void use(Code code) {
        editPegs(entry -> entry.with(entry.draft().with(code)).at(entry.pegs()));
    }

    public void repeatLastRow() {
        List<Row> rows = session.game().rows();
        if (!rows.isEmpty()) {
            use(rows.get(rows.size() - 1).clue().guess());
        }
    }

    public void fillRest(int colour) {
        editPegs(entry -> entry.with(entry.draft().filledWith(colour)).at(entry.pegs()));
    }

    /** Fills the empty slots with the last peg that the row has. */
    public void fillRest() {
        fillRest(session.entry().draft().colours().stream()
                .filter(colour -> colour != Draft.EMPTY)
                .reduce((earlier, later) -> later)
                .orElse(0));
    }

    public void clear() {
        edit(entry -> entry.with(
                        entry.purpose().takesPegs
                                ? Draft.blank(session.game().board())
                                : entry.draft().with(Score.NONE))
                .at(0));
    }

    private static Entry erased(Entry entry) {
        return Typing.with(entry, entry.isOnPeg() ? Draft.EMPTY : 0);
    }

    private void editPegs(UnaryOperator<Entry> edit) {
        edit(entry -> entry.purpose().takesPegs ? edit.apply(entry) : entry);
    }

    private void edit(UnaryOperator<Entry> edit) {
        typing.reset();
        if (session.entry().purpose() != Entry.Purpose.CLOSED) {
            session.enter(edit.apply(session.entry()));
        }
    }
}
