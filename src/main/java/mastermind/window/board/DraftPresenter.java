package mastermind.window.board;

import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import mastermind.game.Draft;
import mastermind.game.DraftKeys;
import mastermind.game.Row;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Score;
import mastermind.session.Entry;
import mastermind.session.Session;
import mastermind.window.parts.Palette;

/** This class edits the entry row. Nothing here changes the game. */
public final class DraftPresenter {
    private final Session session;
    private final DigitKeys digits = new DigitKeys();
    private Optional<Typing> typing = Optional.empty();

    DraftPresenter(Session session) {
        this.session = session;
        session.state.map(now -> List.of(now.serial(), now.game())).onChange(() -> typing = Optional.empty());
    }

    public void type(String key) {
        Entry before = session.entry();
        if (before.purpose() == Entry.Purpose.CLOSED) {
            return;
        }
        Typing keys = typing.filter(old -> old.entry().equals(before))
                .orElseGet(() -> new Typing(
                        before,
                        Palette.of(session.game()).all(),
                        before.purpose().isAside() ? Set.of() : session.notes().held()));
        boolean withinLabel = keys.isWithinLabel();
        // An input method may send a digit in full width.
        String plain = Normalizer.normalize(key, Normalizer.Form.NFKC);
        boolean inAName = Palette.of(session.game()).all().stream()
                .anyMatch(face -> face.name().contains(plain) && !face.isNumbered());
        keys.type(inAName ? plain : digits.digitOf(plain));
        Draft typed = keys.entry().draft();
        if (withinLabel
                && typed.filled() <= before.draft().filled()
                && (before.isOnPeg() == typed.keys().equals(before.draft().keys()))) {
            session.continueEntering(keys.entry());
        } else {
            session.enter(keys.entry());
        }
        typing = Optional.of(keys);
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
        editSlot(slot, entry -> {
            Entry placed = entry.with(entry.draft().with(slot, colour));
            // In a row that was full the player is going over the pegs one by one.
            return entry.draft().code().isPresent() ? placed.at(slot + 1) : placed.atHoleFrom(slot);
        });
    }

    /** Takes a click on a hole. Any peg in it comes out, and the next colour goes there. */
    public void takeOut(int slot) {
        editSlot(
                slot, entry -> entry.with(entry.draft().with(slot, Draft.EMPTY)).at(slot));
    }

    public void swap(int slot, int other) {
        editSlot(Math.max(slot, other), entry -> {
            List<Integer> colours = entry.draft().colours();
            return entry.with(entry.draft().with(slot, colours.get(other)).with(other, colours.get(slot)))
                    .atFirstHole();
        });
    }

    public void moveTo(int cursor) {
        edit(entry -> entry.at(cursor));
    }

    public void move(int steps) {
        moveTo(session.entry().cursor() + steps);
    }

    /** Steps through the colours, the counts or the marks under the cursor. */
    public void step(int by) {
        int colours = session.game().rules().colours();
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
        edit(entry -> erased(
                erased(entry).draft().within(session.game().rules()).equals(entry.draft())
                        ? entry.at(entry.cursor() - 1)
                        : entry));
    }

    public void addKeyPegs(int black, int white) {
        editKeys(old -> {
            IntUnaryOperator within =
                    count -> Math.max(0, Math.min(count, session.entry().pegs()));
            DraftKeys changed = black == 0
                    ? old
                    : old.withFirst(within.applyAsInt(old.counts().black() + black));
            return white == 0
                    ? changed
                    : changed.withWhite(within.applyAsInt(old.counts().white() + white));
        });
    }

    /** Takes a click under a peg. No mark becomes black, black becomes white, and white comes out. */
    public void cycleMark(int slot) {
        edit(entry -> {
            Entry onMark = entry.at(entry.pegs() + slot);
            return entry.purpose().takesFeedback && entry.hasMarks() && slot < entry.pegs()
                    ? Typing.with(onMark, Typing.value(onMark) + 1).at(entry.cursor())
                    : entry;
        });
    }

    /** Puts a whole score in the entry row, such as one that is known only in part. */
    public void useKeys(Feedback feedback) {
        editKeys(old -> DraftKeys.of(feedback));
    }

    /** Takes a click on a count. The count goes up by one, or back to 0 when the holes are full. */
    public void cycleCount(boolean black) {
        Score keys = session.entry().draft().keys().counts();
        int count = black ? keys.black() : keys.white();
        int by = keys.total() < session.entry().pegs() ? 1 : -count;
        addKeyPegs(black ? by : 0, black ? 0 : by);
    }

    /**
     * Takes a click on a key hole. An empty hole gets a black peg. A black one turns white if the score has both
     * counts, and otherwise comes out, as a white one does.
     */
    public void cycleKeyPeg(int hole) {
        DraftKeys keys = session.entry().draft().keys();
        Score feedback = keys.counts();
        if (hole < feedback.black()) {
            addKeyPegs(-1, keys.kind() == FeedbackKind.WHOLE ? 1 : 0);
        } else if (hole < feedback.total()) {
            addKeyPegs(0, -1);
        } else {
            addKeyPegs(1, 0);
        }
    }

    public void use(Code code) {
        typing = Optional.empty();
        session.use(code);
    }

    public void repeatLastRow() {
        List<Row> rows = session.game().rows();
        if (!rows.isEmpty()) {
            use(rows.get(rows.size() - 1).clue().guess());
        }
    }

    /** Fills the empty slots with the last peg that the row has. */
    public void fillRest() {
        editPegs(entry -> {
            int last = entry.draft().colours().stream()
                    .filter(colour -> colour != Draft.EMPTY)
                    .reduce((earlier, later) -> later)
                    .orElse(0);
            return entry.with(entry.draft().filledWith(last)).afterThePegs();
        });
    }

    public void clear() {
        edit(entry -> new Entry(
                        entry.purpose(),
                        entry.row(),
                        entry.purpose().takesPegs
                                ? Draft.blank(session.game().rules())
                                : entry.draft().withoutKeys(),
                        0)
                .at(0));
    }

    private static Entry erased(Entry entry) {
        boolean oneCount = entry.cursor() == entry.pegs()
                && entry.draft().keys().kind() != FeedbackKind.WHOLE
                && !entry.hasMarks();
        if (oneCount && entry.draft().keys().counts().black() == 0) {
            return entry.with(entry.draft().withoutKeys());
        }
        return Typing.with(entry, entry.isOnPeg() ? Draft.EMPTY : 0);
    }

    private void editSlot(int slot, UnaryOperator<Entry> edit) {
        editPegs(entry -> slot < entry.pegs() ? edit.apply(entry) : entry);
    }

    private void editPegs(UnaryOperator<Entry> edit) {
        edit(entry -> entry.purpose().takesPegs ? edit.apply(entry) : entry);
    }

    private void editKeys(UnaryOperator<DraftKeys> edit) {
        edit(entry -> entry.purpose().takesFeedback
                ? entry.scored(edit.apply(entry.draft().keys()))
                : entry);
    }

    private void edit(UnaryOperator<Entry> edit) {
        typing = Optional.empty();
        if (session.entry().purpose() != Entry.Purpose.CLOSED) {
            session.enter(edit.apply(session.entry()));
        }
    }
}
