package mastermind.ui.board;

import java.util.Optional;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import mastermind.presenter.Presenters;
import mastermind.presenter.board.EntryState;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;

/** The secret, the rows that scroll, and the entry row that stays in view. It is as wide as its pegs need. */
public final class BoardView extends VBox {
    private static final double LEAST_WIDTH = 548;

    private final Presenters presenters;
    private final RowsView rows;
    private final EntryView entry;
    private final PaletteView palette;

    /** {@code onGesture} hears of each click that is over, after which the keyboard should play on. */
    public BoardView(Presenters presenters, PegContext pegs, Runnable onGesture) {
        this.presenters = presenters;
        getStyleClass().add("board");
        setMinWidth(LEAST_WIDTH);
        palette = new PaletteView(presenters, pegs, onGesture);
        rows = new RowsView(pegs, new RowGestures(presenters.rows, pegs, onGesture));
        entry = new EntryView(presenters, pegs, rows.pegSize(), palette);
        setVgrow(rows, Priority.ALWAYS);
        getChildren().addAll(new SecretView(presenters.rows, pegs, rows.pegSize()), rows, entry);
        presenters.rows.state.watch(state -> {
            rows.show(state.rows(), state.played(), state.palette());

            setPrefWidth(Math.max(rows.naturalWidth(), EntryView.naturalWidth(rows.slots(), state.palette())));
        });
    }

    public void focusEntry() {
        entry.requestFocus();
    }

    public void focusRows() {
        rows.focusLastPlayed();
    }

    /** Whether a palette is on offer that would take much of the rows' height. */
    public static boolean hasLargePalette(EntryState state) {
        return state.offersPalette() && !state.finished() && PaletteView.isLarge(state.palette());
    }

    /** Puts the palette in the tray, or without one under the entry row. */
    public void placePalette(Optional<Pane> tray) {
        palette.setApart(tray.isPresent());
        Controls.moveInto(tray.orElse(entry.paletteTray), palette);
        entry.arrange();
    }

    /** A symbol goes to the entry row wherever the focus is. */
    public void type(KeyEvent event) {
        String key = event.getCharacter();
        // Control with Alt is AltGr, which types a character.
        boolean command = event.isShortcutDown() != event.isAltDown() || event.isMetaDown();
        boolean printable = !key.isEmpty() && !Character.isISOControl(key.charAt(0));
        if (printable && !command && (entry.isFocused() || !key.isBlank())) {
            focusEntry();
            presenters.draft.type(key);
        }
    }
}
