package mastermind.ui.board;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyEvent;
import mastermind.presenter.board.RowState;
import mastermind.presenter.state.Face;
import mastermind.ui.parts.KeyPegs;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.PegSize;
import mastermind.wording.Words;

/** The rows, as a virtualised list. They scroll, and never shrink to fit the height. */
public final class RowsView extends ListView<RowState> {
    private static final double PEG_HEIGHT = 34;

    /** Where the pegs would be smaller than this, the key pegs give way, and feedback shows as numbers alone. */
    private static final double LEAST_LEGIBLE_PEG = 18;

    private static final PseudoClass CRAMPED = PseudoClass.getPseudoClass("cramped");
    /** What a row needs besides its pegs and key holes: number, counts, menu, padding and the scroll bar. */
    private static final double FIXED_WIDTH = 232;

    private static final double ROW_PADDING = 6;

    private final ObjectProperty<PegSize> pegSize = new SimpleObjectProperty<>(naturalPegs(List.of()));
    private final RowScroll scroll = new RowScroll(this);
    private List<Face> palette = List.of();
    private int played;

    /** Rows to look at only. */
    public RowsView(PegContext pegs) {
        this(pegs, Optional.empty());
    }

    RowsView(PegContext pegs, RowGestures gestures) {
        this(pegs, Optional.of(gestures));
        setId("rows");
        addEventFilter(KeyEvent.KEY_PRESSED, event -> press(event, gestures));
    }

    private RowsView(PegContext pegs, Optional<RowGestures> gestures) {
        getStyleClass().add("rows");
        setAccessibleText(Words.text("board.rows"));
        setCellFactory(list -> new RowCell(pegs, pegSize, gestures));
        widthProperty().addListener((property, old, width) -> fitPegs());
        pegSize.addListener((property, old, size) -> {
            fixHeights();
            reveal();
        });
        heightProperty().addListener((property, old, height) -> reveal());
    }

    static PegSize naturalPegs(List<Face> palette) {
        return PegSize.natural(palette, PEG_HEIGHT);
    }

    ObservableValue<PegSize> pegSize() {
        return pegSize;
    }

    /** The width at which the pegs have their full size. */
    double naturalWidth() {
        return FIXED_WIDTH + naturalPegs(palette).span(slots()) + KeyPegs.width(slots());
    }

    /** Replaces only the rows that changed, which keeps the scroll position and the selection. */
    public void show(List<RowState> rows, int nowPlayed, List<Face> colours) {
        ObservableList<RowState> items = getItems();
        // Any change can make a row taller, or upset the flow's estimate of the heights, and push the last row out.
        boolean follows = nowPlayed != played || (!items.equals(rows) && scroll.shows(played - 1));
        palette = colours;
        played = nowPlayed;
        if (items.size() > rows.size()) {
            items.remove(rows.size(), items.size());
        }
        for (int row = 0; row < items.size(); row++) {
            if (!items.get(row).equals(rows.get(row))) {
                items.set(row, rows.get(row));
            }
        }
        items.addAll(rows.subList(items.size(), rows.size()));
        fitPegs();
        fixHeights();
        if (follows) {
            reveal();
        }
    }

    void focusLastPlayed() {
        requestFocus();
        getSelectionModel().select(Math.max(0, played - 1));
        reveal();
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        scroll.afterLayout();
    }

    /** Shows the row that is being corrected, or else the last one played. */
    private void reveal() {
        OptionalInt editing = getItems().stream()
                .filter(state -> state.marks().contains(RowState.Mark.EDITING))
                .mapToInt(state -> state.row().value())
                .findFirst();
        scroll.aimAt(editing.orElse(Math.max(0, played - 1)), editing.isEmpty());
    }

    private void fitPegs() {
        if (getWidth() > 0) {
            double room = getWidth() - FIXED_WIDTH;
            PegSize natural = naturalPegs(palette);
            PegSize besideKeyPegs = natural.within(slots(), room - KeyPegs.width(slots()));
            boolean legible = besideKeyPegs.width() >= LEAST_LEGIBLE_PEG;
            pseudoClassStateChanged(CRAMPED, !legible);
            pegSize.set(legible ? besideKeyPegs : natural.within(slots(), room));
        }
    }

    /** While no row has a second line, the flow need not measure them, which is most of what a scroll costs. */
    private void fixHeights() {
        boolean alike = getItems().stream()
                .allMatch(row -> row.note().isEmpty()
                        && row.review().isEmpty()
                        && !row.actions().contains(RowState.Action.RETRY));
        setFixedCellSize(
                alike ? Math.max(pegSize.get().height(), KeyPegs.height(slots())) + ROW_PADDING : USE_COMPUTED_SIZE);
    }

    int slots() {
        return getItems().isEmpty() ? 1 : getItems().get(0).pegs().size();
    }

    private void press(KeyEvent event, RowGestures gestures) {
        RowState row = getSelectionModel().getSelectedItem();
        if (row == null) {
            return;
        }
        Node anchor = lookupAll(".row-cell").stream()
                .filter(cell -> cell.isVisible() && ((RowCell) cell).isSelected())
                .findFirst()
                .orElse(this);
        switch (event.getCode()) {
            case ENTER, F2 -> gestures.perform(RowState.Action.CORRECT, row.row(), anchor);
            case DELETE, BACK_SPACE -> gestures.perform(RowState.Action.DELETE, row.row(), anchor);
            case SPACE, CONTEXT_MENU -> gestures.offerActions(row, anchor);
            default -> {
                return;
            }
        }
        event.consume();
    }
}
