package mastermind.ui.board;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import mastermind.presenter.Presenters;
import mastermind.presenter.board.DraftPresenter;
import mastermind.presenter.board.EntryPresenter;
import mastermind.presenter.board.EntryState;
import mastermind.presenter.table.Entry;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.KeyPegs;
import mastermind.ui.parts.Peg;
import mastermind.ui.parts.PegStrip;
import mastermind.ui.parts.Pegs;
import mastermind.wording.Words;

/** The row that is being entered, with its feedback, its buttons, and the reason if it is held back. */
final class EntryView extends VBox {
    private final EntryPresenter presenter;
    private final DraftPresenter draft;
    private final ReadOnlyDoubleProperty pegSize;
    private final Label title = Controls.label("", "entry-title");
    private final PegStrip strip;
    private final KeyPegs keys;
    private final KeyCounter black;
    private final KeyCounter white;
    private final Button submit;
    private final Button cancel;
    private final Label note = Controls.paragraph("", "entry-note");
    private final Label reason = Controls.paragraph("");
    private final FlowPane ways = Controls.flow();
    private final VBox hold = Controls.styled(Controls.column(reason, ways), "hold");
    private final HBox code;
    private final HBox counters;
    private final HBox buttons;
    private final HBox quick;
    private final FlowPane row = Controls.styled(new FlowPane(), "entry-row");
    private final FlowPane lower = Controls.styled(new FlowPane(), "entry-lower");

    EntryView(Presenters presenters, Pegs pegs, ReadOnlyDoubleProperty pegSize) {
        presenter = presenters.entry;
        draft = presenters.draft;
        this.pegSize = pegSize;
        setId("entry");
        getStyleClass().add("entry");
        setFocusTraversable(true);
        setMinHeight(USE_PREF_SIZE);
        setAccessibleRole(AccessibleRole.TEXT);
        reason.setId("hold");
        title.setMinWidth(USE_PREF_SIZE);
        strip = new PegStrip(pegs, (peg, slot) -> setUp(pegs, peg, slot));
        keys = new KeyPegs(draft::cycleKeyPeg);
        black = new KeyCounter(true, step -> draft.addKeyPegs(step, 0), () -> draft.moveTo(slots()));
        white = new KeyCounter(false, step -> draft.addKeyPegs(0, step), () -> draft.moveTo(slots() + 1));
        submit = Controls.styled(button("submit", "entry.submit", presenter::submit), "accent");
        cancel = button("cancel-edit", "entry.cancel", presenter::cancel);
        quick = Controls.line(
                quick("repeat", "entry.repeat", draft::repeatLastRow),
                quick("fill", "entry.fill", draft::fillRest),
                quick("clear", "entry.clear", draft::clear));
        code = Controls.line(strip, keys);
        counters = Controls.line(black, white);
        buttons = Controls.line(submit, cancel);
        getChildren().addAll(Controls.styled(Controls.line(title, note), "entry-head"), row, hold, lower);
        addEventFilter(MouseEvent.MOUSE_RELEASED, event -> requestFocus());
        setOnKeyPressed(this::press);
        presenter.state.watch(this::show);
        pegSize.addListener((property, old, size) -> show(presenter.state.get()));
    }

    /** Takes the palette in under the row, or lets it go. Beside a large one there is room for the controls too. */
    void arrange(Optional<PaletteView> palette) {
        boolean besidePalette = palette.filter(PaletteView::isLarge).isPresent();
        row.getChildren().setAll(code);
        lower.getChildren().setAll(palette.stream().toList());

        if (besidePalette) {
            lower.getChildren().add(Controls.column(counters, buttons, quick));
        } else {
            row.getChildren().addAll(counters, buttons);
            lower.getChildren().add(quick);
        }
    }

    private void show(EntryState state) {
        Entry.Purpose purpose = state.purpose();
        Controls.showIf(this, !state.finished());
        Controls.showIf(lower, state.offersPalette());
        title.setText(state.title());
        strip.drop(state.pegs(), pegSize.get());
        strip.showCursor(purpose.takesPegs ? state.cursor() : -1);
        keys.show(state.pegs().size(), Optional.of(state.feedback()));
        black.show(state.feedback().black(), state.cursor() == state.pegs().size());
        white.show(state.feedback().white(), state.cursor() == state.pegs().size() + 1);
        Stream.of(keys, counters).forEach(node -> Controls.showIf(node, purpose.takesFeedback));
        submit.setDisable(purpose == Entry.Purpose.CLOSED);
        Controls.showIf(cancel, state.cancellable());
        note.setText(state.note());
        Controls.showIf(hold, state.hold().isPresent());
        state.hold().ifPresent(this::showHold);
        setAccessibleText(state.spokenText()
                + state.hold().map(held -> " " + held.reason()).orElse(""));
    }

    private void showHold(EntryState.Hold held) {
        reason.setText(held.reason());
        ways.getChildren().clear();
        if (held.canOverride()) {
            ways.getChildren().add(Controls.small(button("enter-anyway", "entry.anyway", presenter::enterAnyway)));
        }
        held.fixes()
                .forEach(fix -> ways.getChildren()
                        .add(Controls.small(Controls.button(
                                "hold-fix", fix.label(), () -> presenter.applyFix(fix.id()), this::requestFocus))));
        Controls.showIf(ways, !ways.getChildren().isEmpty());
    }

    private void setUp(Pegs pegs, Peg peg, int slot) {
        peg.setId("slot-" + (slot + 1));
        pegs.makeDraggable(peg);
        Pegs.onDrop(peg, colour -> draft.placeAt(slot, colour));
        peg.setOnMouseClicked(event -> {
            draft.moveTo(slot);
            if (event.getButton() == MouseButton.SECONDARY) {
                draft.erase();
            }
        });
    }

    private void press(KeyEvent event) {
        if (!isFocused() || event.isShortcutDown()) {
            return;
        }
        switch (event.getCode()) {
            case ENTER -> presenter.submit();
            case ESCAPE -> presenter.cancel();
            case LEFT -> draft.move(-1);
            case RIGHT -> draft.move(1);
            case HOME -> draft.moveTo(0);
            case END -> draft.moveTo(slots());
            case UP -> draft.step(1);
            case DOWN -> draft.step(-1);
            case BACK_SPACE -> draft.backspace();
            case DELETE -> draft.erase();
            default -> {
                return;
            }
        }
        event.consume();
    }

    private int slots() {
        return presenter.state.get().pegs().size();
    }

    private Button button(String id, String key, Runnable action) {
        Button button = Controls.button(id, Words.text(key), action, this::requestFocus);
        button.setMinWidth(USE_PREF_SIZE);
        return button;
    }

    private Button quick(String id, String key, Runnable action) {
        return Controls.small(button(id, key, action));
    }
}
