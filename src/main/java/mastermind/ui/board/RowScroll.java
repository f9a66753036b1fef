package mastermind.ui.board;

import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;

/**
 * Brings one row of a list wholly into view. The list only estimates the heights of rows that it has not shown, so a
 * scroll may miss, and is checked after each layout until it holds.
 */
final class RowScroll {
    private static final int MOST_TRIES = 6;

    private final ListView<?> list;
    private int row;
    private boolean atBottom;
    private int triesLeft;

    RowScroll(ListView<?> list) {
        this.list = list;
    }

    /** {@code bottom} puts the row under as many of its forerunners as fit; otherwise it may stay where it is. */
    void aimAt(int wanted, boolean bottom) {
        row = wanted;
        atBottom = bottom;
        triesLeft = MOST_TRIES;
        list.requestLayout();
    }

    /** Whether any of the row shows, or is about to. */
    boolean shows(int wanted) {
        return (triesLeft > 0 && row == wanted)
                || flow().map(flow -> flow.getVisibleCell(wanted)).isPresent();
    }

    void afterLayout() {
        if (triesLeft > 0 && row < list.getItems().size()) {
            flow().ifPresent(this::approach);
        }
    }

    private <T extends IndexedCell<?>> void approach(VirtualFlow<T> flow) {
        flow.layout();
        T cell = flow.getVisibleCell(row);
        if (cell != null && isInPlace(cell, flow)) {
            triesLeft = 0;
            return;
        }
        if (cell == null) {
            flow.scrollTo(row);
        } else if (atBottom) {
            flow.scrollToBottom(cell);
        } else {
            flow.scrollTo(cell);
        }
        triesLeft--;
        Platform.runLater(list::requestLayout);
    }

    private boolean isInPlace(IndexedCell<?> cell, VirtualFlow<?> flow) {
        double roomBelow = flow.getHeight() - cell.getLayoutY() - cell.getHeight();
        boolean whole = cell.getLayoutY() > -1 && roomBelow > -1;
        return whole && (!atBottom || roomBelow < 1 || flow.getPosition() == 0);
    }

    private Optional<VirtualFlow<?>> flow() {
        return list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow ? Optional.of(flow) : Optional.empty();
    }
}
