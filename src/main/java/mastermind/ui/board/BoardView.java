package mastermind.ui.board;

import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import mastermind.presenter.Presenters;
import mastermind.presenter.board.DraftPresenter;
import mastermind.presenter.board.EntryState;
import mastermind.presenter.state.Faces;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegStrip;
import mastermind.ui.parts.Pegs;

/** The secret, the rows that scroll, and the entry row that stays in view. */
public final class BoardView extends BorderPane {
    /** With this much width, a large palette stands beside the rows and leaves them the whole height. */
    private static final double WIDE = 840;

    private enum Place {
        NOWHERE,
        UNDER,
        UNDER_WITH_CONTROLS,
        BESIDE
    }

    private final DraftPresenter draft;
    private final RowsView rows;
    private final EntryView entry;
    private final PaletteView palette;
    private Optional<Place> placed = Optional.empty();

    public BoardView(Presenters presenters, Pegs pegs) {
        draft = presenters.draft;
        getStyleClass().add("board-area");
        palette = new PaletteView(presenters, pegs, this::focusEntry);
        rows = new RowsView(pegs, new RowGestures(presenters.rows, pegs, this::focusEntry));
        entry = new EntryView(presenters, pegs, rows.pegSize());
        PegStrip secret = new PegStrip(pegs);
        secret.setId("secret");
        Label caption = Controls.label("", "caption");
        HBox head = Controls.styled(new HBox(secret, caption), "board-head");
        VBox.setVgrow(rows, Priority.ALWAYS);
        setCenter(Controls.styled(new VBox(head, rows, entry), "board"));
        Runnable showSecret = () ->
                secret.drop(presenters.rows.state.get().secret(), rows.pegSize().get());
        presenters.rows.state.watch(state -> {
            rows.show(state.rows(), state.played());
            caption.setText(state.caption());
            head.setAccessibleText(state.caption() + " " + Faces.spoken(state.secret()));
            Controls.showIf(head, !state.secret().isEmpty());
            showSecret.run();
        });
        rows.pegSize().addListener((property, old, size) -> showSecret.run());
        presenters.entry.state.watch(this::placePalette);
        widthProperty().addListener((property, old, width) -> placePalette(presenters.entry.state.get()));
    }

    public void focusEntry() {
        entry.requestFocus();
    }

    public void focusRows() {
        rows.focusLastPlayed();
    }

    /** A symbol goes to the entry row wherever the focus is. */
    public void type(KeyEvent event) {
        String key = event.getCharacter();
        boolean command = event.isShortcutDown() != event.isAltDown() || event.isMetaDown();
        if (!key.isEmpty()
                && !Character.isISOControl(key.charAt(0))
                && !command
                && (entry.isFocused() || !key.isBlank())) {
            focusEntry();
            draft.type(key);
        }
    }

    private void placePalette(EntryState state) {
        Place place = Place.UNDER;
        if (!state.offersPalette() || state.finished()) {
            place = Place.NOWHERE;
        } else if (palette.isLarge()) {
            place = getWidth() >= WIDE ? Place.BESIDE : Place.UNDER_WITH_CONTROLS;
        }
        if (!placed.equals(Optional.of(place))) {
            placed = Optional.of(place);
            entry.arrange(place == Place.NOWHERE || place == Place.BESIDE ? Optional.empty() : Optional.of(palette));
            setRight(place == Place.BESIDE ? Controls.styled(new StackPane(palette), "palette-side") : null);
            palette.setRoomy(place == Place.BESIDE);
        }
    }
}
