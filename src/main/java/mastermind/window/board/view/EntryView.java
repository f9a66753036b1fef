package mastermind.window.board.view;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import mastermind.game.DraftKeys;
import mastermind.session.Entry;
import mastermind.window.board.Board;
import mastermind.window.board.DraftPresenter;
import mastermind.window.board.EntryState;
import mastermind.window.parts.PegMark;
import mastermind.window.parts.view.Controls;
import mastermind.window.parts.view.FittedButton;
import mastermind.window.parts.view.KeyCounts;
import mastermind.window.parts.view.KeyPegs;
import mastermind.window.parts.view.Peg;
import mastermind.window.parts.view.PegContext;
import mastermind.window.parts.view.PegStrip;
import mastermind.window.parts.view.SlotMarks;
import mastermind.window.parts.view.Spoken;
import mastermind.wording.Words;
import org.kordamp.ikonli.feather.Feather;

/** This node shows the row that is being entered, with its button, in its place on the board. */
final class EntryView extends LineView {
    private final Board board;
    private final PegStrip pegs;
    private final KeyPegs keys;
    private final SlotMarks slotMarks;
    private final KeyCounts counts = new KeyCounts();
    private final FittedButton submit = Controls.styled(new FittedButton(), "accent");
    private final Button cancel = Controls.iconic(new Button(), Feather.X, "entry.cancel");
    private EntryState state;
    private String news = "";

    EntryView(Board board, PegContext context) {
        super("entry");
        this.board = board;
        state = board.entry().state();
        DraftPresenter draft = board.draft();
        pegs = new PegStrip(context, (peg, slot) -> setUp(peg, slot, context));
        keys = new KeyPegs(draft::cycleKeyPeg);
        keys.setId("entry-keys");
        slotMarks = new SlotMarks(draft::cycleMark);
        slotMarks.setId("entry-marks");
        setUp(counts.black, true);
        setUp(counts.white, false);
        submit.setId("submit");
        submit.setFocusTraversable(false);
        submit.setOnAction(event -> board.entry().submit());
        cancel.setId("cancel-entry");
        cancel.setFocusTraversable(false);
        cancel.setOnAction(event -> board.entry().cancel());
        getChildren().addAll(number, pegs, keys, slotMarks, counts, submit, cancel);
        setId("entry");
        Spoken.makeStop(this);
        setOnKeyPressed(new EntryKeys(board.entry(), draft));
    }

    /** Sets what is spoken before the row itself, until there is other news. */
    void announce(String text) {
        news = text;
        Spoken.say(this, Words.sentences(news, state.spokenText()));
    }

    private void setUp(Peg peg, int slot, PegContext context) {
        DraftPresenter draft = board.draft();

        peg.setId("slot-" + (slot + 1));
        peg.setActions(() -> draft.takeOut(slot), () -> board.notes().toggleHold(slot));
        context.makeDraggable(peg);
        PegContext.onDrop(peg, source -> {
            if (pegs.slotOf(source) < 0) {
                draft.placeAt(slot, source.face().colour());
            } else {
                draft.swap(slot, pegs.slotOf(source));
            }
        });
        peg.setOnMouseReleased(event -> {
            if (!pegs.contains(pegs.sceneToLocal(event.getSceneX(), event.getSceneY()))) {
                draft.takeOut(slot);
            }
        });
    }

    private void setUp(Label count, boolean black) {
        count.setId(black ? "more-black" : "more-white");
        Controls.tip(count, () -> Words.text(black ? "entry.inPlaceCount" : "entry.misplacedCount"));
        count.setOnMouseClicked(event -> {
            if (Controls.isRightClick(event)) {
                board.draft().addKeyPegs(black ? -1 : 0, black ? 0 : -1);
            } else {
                board.draft().cycleCount(black);
            }
        });
    }

    void show(EntryState next) {
        Entry entry = next.entry();
        DraftKeys typed = entry.draft().keys();
        if (entry.purpose().takesFeedback != takesFeedback()) {
            requestLayout();
        }
        news = next.equals(state) ? news : "";
        state = next;
        number.setText(next.isInShield() ? "" : String.valueOf(entry.row().value() + 1));
        number.setVisible(!next.cancellable());
        cancel.setVisible(next.cancellable());
        pegs.drop(next.pegs(), this::marks);
        keys.show(entry.pegs(), Optional.of(typed.feedback()));
        counts.show(typed.feedback());
        // A score cannot hold whites beside unknown blacks, but the player must see what was typed.
        if (typed.hasWhitesAlone()) {
            counts.white.setText(String.valueOf(typed.counts().white()));
        }
        Controls.mark(counts.black, "cursor", entry.cursor() == entry.pegs());
        Controls.mark(counts.white, "cursor", entry.cursor() > entry.pegs());
        Controls.mark(this, "last", next.lastRow());
        showParts();
        announce(news);
    }

    private boolean takesFeedback() {
        return state.entry().purpose().takesFeedback;
    }

    private Set<PegMark> marks(int slot) {
        Set<PegMark> marks = EnumSet.noneOf(PegMark.class);
        if (slot == state.entry().cursor()) {
            marks.add(PegMark.CURSOR);
        }
        if (state.held().contains(slot)) {
            marks.add(PegMark.HELD);
        }
        return marks;
    }

    @Override
    void setLine(BoardMetrics.Widths changed) {
        super.setLine(changed);
        showParts();
    }

    private void showParts() {
        boolean counted = takesCounts();
        keys.setVisible(counted && !line().compact());
        counts.setVisible(counted);
        slotMarks.setVisible(takesFeedback() && line().marked());
        slotMarks.show(
                line().marked() ? state.pegs().size() : 0,
                Optional.of(state.entry().draft().keys().feedback()),
                state.entry().cursor() - state.pegs().size());
        submit.show(
                Words.of("entry.action", state.entry().purpose()),
                !(counted && line().compact()),
                !counted || line().compact());
    }

    private boolean takesCounts() {
        return takesFeedback() && !line().marked();
    }

    @Override
    protected void layoutChildren() {
        layOutPegs(pegs, keys, slotMarks);
        double em = line().em();
        double afterCounts = line().side() + 5.3 * em;
        placeMidway(cancel, em / 4, line().number(), 2 * em);
        placeMidway(counts, line().side(), afterCounts, 2.3 * em);
        placeMidway(
                submit,
                (takesCounts() ? afterCounts : line().number() + line().pegs() + em / 4) + em / 4,
                right(),
                2.7 * em);
    }
}
