package mastermind.ui.board;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseButton;
import mastermind.presenter.Presenters;
import mastermind.presenter.board.BoardState;
import mastermind.presenter.board.DraftPresenter;
import mastermind.presenter.board.EntryState;
import mastermind.presenter.state.PegMark;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.FittedButton;
import mastermind.ui.parts.KeyCounts;
import mastermind.ui.parts.KeyPegs;
import mastermind.ui.parts.Peg;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.PegStrip;
import mastermind.ui.parts.SlotMarks;
import mastermind.ui.parts.Spoken;
import mastermind.wording.Words;
import org.kordamp.ikonli.feather.Feather;

/** The row that is being entered, in its place on the board and with its button in it. */
final class EntryView extends LineView {
    private final Presenters presenters;
    private final PegStrip pegs;
    private final KeyPegs keys;
    private final SlotMarks slotMarks;
    private final KeyCounts counts = new KeyCounts();
    private final FittedButton submit = Controls.styled(new FittedButton(), "accent");
    private final Button cancel = Controls.iconic(new Button(), Feather.X, Words.text("entry.cancel"));
    private EntryState state;

    /** While {@code pencil} says so, a click on a peg holds it. */
    EntryView(Presenters presenters, PegContext context, BooleanSupplier pencil) {
        super("entry");
        this.presenters = presenters;
        state = presenters.entry.state.get();
        DraftPresenter draft = presenters.draft;
        pegs = new PegStrip(context, (peg, slot) -> setUp(peg, slot, context, pencil));
        keys = new KeyPegs(draft::cycleKeyPeg);
        keys.setId("entry-keys");
        slotMarks = new SlotMarks(draft::cycleMark);
        slotMarks.setId("entry-marks");
        setUp(counts.black, true);
        setUp(counts.white, false);
        submit.setId("submit");
        submit.setFocusTraversable(false);
        submit.setOnAction(event -> presenters.entry.submit());
        cancel.setId("cancel-entry");
        cancel.setFocusTraversable(false);
        cancel.setOnAction(event -> presenters.entry.cancel());
        getChildren().addAll(number, pegs, keys, slotMarks, counts, submit, cancel);
        setId("entry");
        Spoken.makeStop(this);
        setOnKeyPressed(new EntryKeys(presenters.entry, draft));
        presenters.entry.state.watch(this::show);
    }

    /** Has a screen reader say this, since it speaks only of what has the focus. */
    void announce(String news) {
        if (!news.isEmpty()) {
            Spoken.say(this, Words.sentences(news, state.spokenText()));
        }
    }

    private void setUp(Peg peg, int slot, PegContext context, BooleanSupplier pencil) {
        DraftPresenter draft = presenters.draft;
        Runnable hold = () -> presenters.notes.toggleHold(slot);
        peg.setId("slot-" + (slot + 1));
        peg.setActions(
                () -> {
                    if (pencil.getAsBoolean() && peg.face().isPeg()) {
                        hold.run();
                    } else {
                        draft.takeOut(slot);
                    }
                },
                hold);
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
        Tooltip tip = new Tooltip();
        presenters
                .rows
                .state
                .map(BoardState::palette)
                .watch(palette -> tip.setText(palette.words().text(black ? "entry.blackCount" : "entry.whiteCount")));
        count.setTooltip(tip);
        count.setOnMouseClicked(event -> {
            if (event.getButton() == MouseButton.SECONDARY) {
                presenters.draft.addKeyPegs(black ? -1 : 0, black ? 0 : -1);
            } else {
                presenters.draft.cycleCount(black);
            }
        });
    }

    private void show(EntryState next) {
        if (next.takesFeedback() != state.takesFeedback()) {
            requestLayout();
        }
        state = next;
        number.setText(
                next.place() == EntryState.Place.ROW ? String.valueOf(next.row().value() + 1) : "");
        number.setVisible(!next.cancellable());
        cancel.setVisible(next.cancellable());
        pegs.drop(next.pegs(), this::marks);
        keys.show(next.pegs().size(), Optional.of(next.feedback()));
        counts.show(next.feedback());
        if (next.loneWhites() > 0) {
            counts.white.setText(String.valueOf(next.loneWhites()));
        }
        Controls.mark(counts.black, "cursor", next.cursor() == next.pegs().size());
        Controls.mark(counts.white, "cursor", next.cursor() > next.pegs().size());
        Controls.mark(this, "last", next.lastRow());
        showParts();
        Spoken.say(this, next.spokenText());
    }

    private Set<PegMark> marks(int slot) {
        Set<PegMark> marks = EnumSet.noneOf(PegMark.class);
        if (slot == state.cursor()) {
            marks.add(PegMark.CURSOR);
        }
        if (state.held().contains(slot)) {
            marks.add(PegMark.HELD);
        }
        return marks;
    }

    @Override
    void setLine(BoardMetrics.Line changed) {
        super.setLine(changed);
        showParts();
    }

    private void showParts() {
        boolean counted = takesCounts();
        keys.setVisible(counted && !line().compact());
        counts.setVisible(counted);
        slotMarks.setVisible(state.takesFeedback() && line().marked());
        slotMarks.show(
                line().marked() ? state.pegs().size() : 0,
                Optional.of(state.feedback()),
                state.cursor() - state.pegs().size());
        submit.show(state.action(), !(counted && line().compact()), !counted || line().compact());
    }

    private boolean takesCounts() {
        return state.takesFeedback() && !line().marked();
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
