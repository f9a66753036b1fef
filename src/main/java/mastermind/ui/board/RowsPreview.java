package mastermind.ui.board;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.geometry.Rectangle2D;
import javafx.scene.layout.Region;
import mastermind.presenter.board.RowState;
import mastermind.rules.Feedback;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;

/** Rows on a board of their own, only to be looked at. */
public final class RowsPreview extends Region {
    private static final double EM = 14;

    private final RowsView rows;
    private int pegs = 1;
    private boolean marked;

    public RowsPreview(PegContext context) {
        getStyleClass().addAll("board", "preview");
        rows = new RowsView(context, Optional.empty());
        getChildren().add(rows);
        setOnScroll(rows::scroll);
    }

    public void show(int slots, List<RowState> shown) {
        pegs = slots;
        marked = shown.stream().flatMap(row -> row.feedback().stream()).anyMatch(Feedback::isMarks);
        layoutChildren();
        rows.show(shown);
    }

    @Override
    protected void layoutChildren() {
        BoardMetrics.Shape shape = new BoardMetrics.Shape(pegs, 0, marked, OptionalInt.empty());
        BoardMetrics metrics = BoardMetrics.of(shape, getWidth(), getHeight(), EM);
        Rectangle2D area = metrics.rows();
        Controls.place(
                rows,
                area.getMinX(),
                area.getMinY() + metrics.pitch() * BoardMetrics.SHIELD_LINES / 2,
                area.getWidth(),
                metrics.lines() * metrics.pitch());
        rows.arrange(shape, metrics);
    }
}
