package mastermind.ui.board;

import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyEvent;
import mastermind.presenter.board.RowState;
import mastermind.ui.parts.PegStrip;
import mastermind.ui.parts.Pegs;
import mastermind.wording.Words;

/** The rows, as a virtualised list. They scroll, and never shrink to fit the height. */
public final class RowsView extends ListView<RowState> {
    private static final double LARGEST_PEG = 34;
    /** What a row needs besides its pegs and key holes: number, counts, menu, padding and the scroll bar. */
    private static final double FIXED_WIDTH = 232;

    private static final double KEY_COLUMN = 14;

    private final DoubleProperty pegSize = new SimpleDoubleProperty(LARGEST_PEG);
    private int played;

    /** Rows to look at only. */
    public RowsView(Pegs pegs) {
        this(pegs, Optional.empty());
    }

    RowsView(Pegs pegs, RowGestures gestures) {
        this(pegs, Optional.of(gestures));
        setId("rows");
        addEventFilter(KeyEvent.KEY_PRESSED, event -> press(event, gestures));
    }

    private RowsView(Pegs pegs, Optional<RowGestures> gestures) {
        getStyleClass().add("rows");
        setAccessibleText(Words.text("board.rows"));
        setCellFactory(list -> new RowCell(pegs, pegSize, gestures));
        widthProperty().addListener((property, old, width) -> fitPegs());
        pegSize.addListener((property, old, size) -> Platform.runLater(this::reveal));
        heightProperty().addListener((property, old, height) -> Platform.runLater(this::reveal));
    }

    ReadOnlyDoubleProperty pegSize() {
        return pegSize;
    }

    /** Replaces only the rows that changed, which keeps the scroll position and the selection. */
    public void show(List<RowState> rows, int nowPlayed) {
        ObservableList<RowState> items = getItems();
        // A new mark on the last row comes with a note, which makes the row taller.
        boolean lastChanged = nowPlayed != played
                || (played > 0
                        && !items.get(played - 1)
                                .marks()
                                .equals(rows.get(played - 1).marks()));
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
        if (lastChanged) {
            played = nowPlayed;
            Platform.runLater(this::reveal);
        }
    }

    void focusLastPlayed() {
        requestFocus();
        getSelectionModel().select(Math.max(0, played - 1));
        reveal();
    }

    /** Scrolls to the row that is being corrected, or else to the last one played. */
    private void reveal() {
        if (lookup(".virtual-flow") instanceof VirtualFlow<?> flow
                && !getItems().isEmpty()) {
            layout();
            int last = Math.max(0, Math.min(played, getItems().size()) - 1);
            int row = getItems().stream()
                    .filter(state -> state.marks().contains(RowState.Mark.EDITING))
                    .mapToInt(RowState::row)
                    .findFirst()
                    .orElse(last);
            if (row == getItems().size() - 1) {
                // The flow only estimates the height of rows that it has not shown, and would stop a little short.
                flow.setPosition(1);
            } else {
                flow.scrollTo(row);
            }
        }
    }

    private void fitPegs() {
        if (!getItems().isEmpty() && getWidth() > 0) {
            int slots = getItems().get(0).pegs().size();
            pegSize.set(PegStrip.sizeToFit(
                    slots, getWidth() - FIXED_WIDTH - KEY_COLUMN * Math.ceil(slots / 2.0), LARGEST_PEG));
        }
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
