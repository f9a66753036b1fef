package mastermind.ui.board;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;
import mastermind.presenter.Presenters;
import mastermind.presenter.board.DraftPresenter;
import mastermind.presenter.board.EntryPresenter;
import mastermind.presenter.board.EntryState;
import mastermind.presenter.state.Face;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.KeyPegs;
import mastermind.ui.parts.Peg;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.PegSize;
import mastermind.ui.parts.PegStrip;
import mastermind.wording.Words;

/** The row that is being entered, in line with the rows above it; then the palette and the other controls. */
final class EntryView extends VBox {
    /** What the first line needs besides its pegs and key holes: the margins, the counters and Submit. */
    private static final double FIRST_LINE = 338;

    private static final double COUNTERS = 190;

    /** What the second line needs besides the palette: the margins and the quick buttons. */
    private static final double SECOND_LINE = 300;

    /** Past this, controls move to another line before the board grows for them. */
    private static final double MOST_NATURAL_WIDTH = 690;

    final Pane paletteTray = new StackPane();

    private final EntryPresenter presenter;
    private final DraftPresenter draft;
    private final ObservableValue<PegSize> pegSize;
    private final PaletteView palette;
    private final Label title = Controls.label("", "entry-title");
    private final Label note = Controls.paragraph("", "entry-note");
    private final PegStrip strip;
    private final KeyPegs keys;
    private final KeyCounter black;
    private final KeyCounter white;
    private final Button submit;
    private final Button cancel;
    private final HBox quick;
    private final TilePane counters = Controls.styled(new TilePane(), "counters");
    private final Pane countersAbove = new StackPane();
    private final Pane countersBelow = new StackPane();
    private final FlowPane lower = Controls.styled(new FlowPane(), "entry-lower");

    EntryView(Presenters presenters, PegContext pegs, ObservableValue<PegSize> pegSize, PaletteView palette) {
        presenter = presenters.entry;
        draft = presenters.draft;
        this.pegSize = pegSize;
        this.palette = palette;
        setId("entry");
        getStyleClass().add("entry");
        setFocusTraversable(true);
        setMinSize(0, USE_PREF_SIZE);
        setAccessibleRole(AccessibleRole.TEXT);
        title.setMinWidth(USE_PREF_SIZE);
        strip = new PegStrip(pegs, (peg, slot) -> setUp(pegs, peg, slot));
        keys = new KeyPegs(draft::cycleKeyPeg);
        black = new KeyCounter(true, step -> draft.addKeyPegs(step, 0), () -> draft.moveTo(slots()));
        white = new KeyCounter(false, step -> draft.addKeyPegs(0, step), () -> draft.moveTo(slots() + 1));
        counters.getChildren().addAll(black, white);
        counters.setMinWidth(USE_PREF_SIZE);
        counters.setAlignment(Pos.CENTER);
        submit = Controls.styled(button("submit", "entry.submit", presenter::submit), "accent");
        cancel = Controls.small(button("cancel-edit", "entry.cancel", presenter::cancel));
        quick = Controls.line(
                Controls.small(button("repeat", "entry.repeat", draft::repeatLastRow)),
                Controls.small(button("fill", "entry.fill", draft::fillRest)),
                Controls.small(button("clear", "entry.clear", draft::clear)));
        lower.getChildren().addAll(paletteTray, countersBelow, quick);
        HBox head = Controls.styled(Controls.line(title, note, Controls.spring(), cancel), "entry-head");
        HBox row = Controls.styled(Controls.line(strip, keys, countersAbove, submit), "entry-row");
        getChildren().addAll(head, row, new HoldView(presenter, this::requestFocus), lower);
        addEventFilter(MouseEvent.MOUSE_RELEASED, event -> requestFocus());
        setOnKeyPressed(new EntryKeys(presenter, draft));
        presenter.state.watch(this::show);
        pegSize.addListener((property, old, size) -> show(presenter.state.get()));
        widthProperty().addListener((property, old, width) -> arrange());
    }

    /** The same in every mode, so that the board stays where it is when the mode changes. */
    static double naturalWidth(int slots, List<Face> palette) {
        double first = FIRST_LINE + RowsView.naturalPegs(palette).span(slots) + KeyPegs.width(slots);
        return Math.min(MOST_NATURAL_WIDTH, Math.max(first, SECOND_LINE + PaletteView.naturalWidth(palette)));
    }

    /** The counters and the key pegs stand by the pegs if they fit. A folded palette crowds out the quick buttons. */
    void arrange() {
        EntryState state = presenter.state.get();
        boolean scored = state.takesFeedback();
        double room = getWidth() - pegSize.getValue().span(slots()) - KeyPegs.width(slots());
        boolean below = room < FIRST_LINE;
        boolean folded = state.offersPalette() && palette.isFolded();
        Controls.moveInto(below ? countersBelow : countersAbove, counters);
        counters.setPrefColumns(below && folded ? 1 : 2);
        Controls.showIf(keys, scored && room >= FIRST_LINE - COUNTERS);
        Controls.showIf(countersAbove, scored && !below);
        Controls.showIf(countersBelow, scored && below);
        Controls.showIf(
                paletteTray, state.offersPalette() && !paletteTray.getChildren().isEmpty());
        Controls.showIf(quick, state.offersPalette() && !folded);
        Controls.showIf(lower, lower.getChildren().stream().anyMatch(Node::isVisible));
        lower.pseudoClassStateChanged(PseudoClass.getPseudoClass("folded"), folded);
    }

    private void show(EntryState state) {
        Controls.showIf(this, !state.finished());
        title.setText(state.title());
        note.setText(state.note());
        strip.drop(state.pegs(), pegSize.getValue());
        strip.showCursor(state.takesPegs() ? state.cursor() : -1);
        keys.show(slots(), Optional.of(state.feedback()));
        black.show(state.feedback().black(), state.cursor() == slots());
        white.show(state.feedback().white(), state.cursor() == slots() + 1);
        submit.setDisable(!state.takesPegs() && !state.takesFeedback());
        Controls.showIf(cancel, state.cancellable());
        setAccessibleText(state.spokenText());
        arrange();
    }

    private void setUp(PegContext pegs, Peg peg, int slot) {
        peg.setId("slot-" + (slot + 1));
        pegs.makeDraggable(peg);
        PegContext.onDrop(peg, colour -> draft.placeAt(slot, colour));
        peg.setOnMouseClicked(event -> {
            draft.moveTo(slot);
            if (event.getButton() == MouseButton.SECONDARY) {
                draft.erase();
            }
        });
    }

    private int slots() {
        return presenter.state.get().pegs().size();
    }

    private Button button(String id, String key, Runnable action) {
        Button button = Controls.button(id, Words.text(key), action, this::requestFocus);
        button.setMinWidth(USE_PREF_SIZE);
        return button;
    }
}
