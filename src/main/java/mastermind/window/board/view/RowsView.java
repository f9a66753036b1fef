package mastermind.window.board.view;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.geometry.Orientation;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import mastermind.rules.RowIndex;
import mastermind.window.board.RowState;
import mastermind.window.board.RowsPresenter;
import mastermind.window.parts.Spotlight;
import mastermind.window.parts.view.Controls;
import mastermind.window.parts.view.PegContext;
import mastermind.window.parts.view.Spoken;
import mastermind.wording.Words;

/**
 * This node shows the lines of the board. There are views only for those in sight, and scrolling goes by whole lines.
 * The entry row is drawn over its own line or, if that is scrolled away, over the nearest one.
 */
final class RowsView extends Region {
    private final PegContext context;
    private final RowGestures gestures;
    private final Runnable onScroll;
    private final List<RowView> views = new ArrayList<>();
    private final ScrollBar bar = new ScrollBar();
    private List<RowState> rows = List.of();
    private BoardMetrics.Shape shape = new BoardMetrics.Shape(1, 1, false, OptionalInt.empty());
    private BoardMetrics metrics = BoardMetrics.of(shape, 0, 0, 1);
    private Spotlight spotlight = Spotlight.NONE;
    private int covered = -1;
    private int selected = -1;
    private int first;
    private double wheel;

    /** This is the row to bring into sight when the number of rows or of lines changes. */
    private int followed;

    /** {@code onScroll} hears whenever the lines may have moved. */
    RowsView(PegContext context, RowGestures gestures, Runnable onScroll) {
        this.onScroll = onScroll;
        this.context = context;
        this.gestures = gestures;
        setId("rows");
        getStyleClass().add("rows");
        setManaged(false);
        bar.setOrientation(Orientation.VERTICAL);
        bar.setManaged(false);
        bar.valueProperty().addListener((property, old, value) -> scrollTo((int) Math.round(value.doubleValue())));
        getChildren().add(bar);
        Spoken.makeStop(this);
        setOnKeyPressed(this::press);
        focusedProperty().addListener((property, old, focused) -> select(focused ? rows.size() - 1 : -1));
    }

    void arrange(BoardMetrics.Shape newShape, BoardMetrics newMetrics) {
        if (newShape.equals(shape) && newMetrics.equals(metrics)) {
            return;
        }
        shape = newShape;
        metrics = newMetrics;
        while (views.size() < metrics.lines()) {
            views.add(new RowView(context, gestures));
            getChildren().add(0, views.get(views.size() - 1));
            views.get(views.size() - 1).applyCss();
        }
        while (views.size() > metrics.lines()) {
            getChildren().remove(views.remove(views.size() - 1));
        }
        follow(followed);
        draw();
    }

    /** Shows the rows. The entry row stands at {@code entryRow}, and hides the row there if it {@code covers} one. */
    void show(List<RowState> shown, Spotlight lit, int entryRow, boolean covers) {
        boolean scored = scored(shown) == scored(rows) + 1;
        boolean moved = shown.size() != rows.size() || entryRow != followed;
        boolean relit = !lit.rows().equals(spotlight.rows());
        rows = shown;
        spotlight = lit;
        covered = covers ? entryRow : -1;
        setFocusTraversable(!rows.isEmpty());
        selected = Math.min(selected, rows.size() - 1);
        if (moved) {
            follow(entryRow);
        }
        if (relit) {
            lit.rows().stream()
                    .map(RowIndex::value)
                    .sorted(Comparator.reverseOrder())
                    .forEach(this::bringIntoSight);
        }
        draw();
        if (scored && !views.isEmpty()) {
            views.get((scored(rows) - 1) % views.size()).revealKeys();
        }
    }

    /** Scrolls to the row and, if there is one, the line after it. */
    private void follow(int row) {
        followed = row;
        bringIntoSight(row + 1);
        bringIntoSight(row);
    }

    /** Returns the line in sight that is nearest to the row. */
    int lineOf(int row) {
        return Math.max(0, Math.min(row - first, metrics.lines() - 1));
    }

    void scroll(ScrollEvent event) {
        wheel -= event.getDeltaY() / metrics.pitch();
        int lines = (int) wheel;
        wheel -= lines;
        scrollTo(first + lines);
    }

    private void scrollTo(int row) {
        if (within(row) != first) {
            first = within(row);
            draw();
        }
    }

    private void bringIntoSight(int row) {
        first = within(Math.min(row, Math.max(first, row - metrics.lines() + 1)));
    }

    private int within(int row) {
        return Math.max(0, Math.min(row, total() - metrics.lines()));
    }

    private int total() {
        return shape.limit().orElse(Math.max(metrics.lines(), rows.size() + 2));
    }

    private static int scored(List<RowState> rows) {
        return (int) rows.stream().filter(row -> row.feedback().isPresent()).count();
    }

    private void select(int row) {
        selected = row;
        if (row >= 0) {
            bringIntoSight(row);
            gestures.board().rows().choose(new RowIndex(row));
        }
        draw();
    }

    private void press(KeyEvent event) {
        if (selected < 0) {
            return;
        }
        RowIndex row = new RowIndex(selected);
        RowView view = views.get(selected % views.size());
        switch (event.getCode()) {
            case UP -> select(Math.max(0, selected - 1));
            case DOWN -> select(Math.min(rows.size() - 1, selected + 1));
            case PAGE_UP -> select(Math.max(0, selected - views.size()));
            case PAGE_DOWN -> select(Math.min(rows.size() - 1, selected + views.size()));
            case HOME -> select(0);
            case END -> select(rows.size() - 1);
            case ENTER -> gestures.perform(RowsPresenter.Action.CORRECT, row, view);
            case DELETE, BACK_SPACE -> gestures.perform(RowsPresenter.Action.DELETE, row, view);
            case SPACE, CONTEXT_MENU -> gestures.offerActions(row, -1, view);
            default -> {
                return;
            }
        }
        event.consume();
    }

    /** A row keeps its view while it is in sight, so a step of scrolling redraws one line and only moves the others. */
    private void draw() {
        first = within(first);
        for (int line = 0; line < views.size(); line++) {
            int row = first + line;
            RowView view = views.get(row % views.size());
            view.setVisible(row < total() && (covered < 0 || line != lineOf(covered)));
            view.setLine(metrics.line());
            view.show(
                    new RowIndex(row),
                    row < rows.size() ? Optional.of(rows.get(row)) : Optional.empty(),
                    shape.pegs(),
                    spotlight);
            Controls.mark(view, "selected", row == selected);
            Controls.place(view, 0, line * metrics.pitch(), lineWidth(), metrics.pitch());
        }
        Spoken.say(
                this,
                selected < 0 ? Words.text("board.rows") : rows.get(selected).spokenText());
        int hidden = Math.max(0, total() - metrics.lines());
        bar.setVisible(hidden > 0);
        bar.setMax(hidden);
        bar.setVisibleAmount(hidden * metrics.lines() / (double) total());
        bar.setBlockIncrement(metrics.lines() - 1);
        if (Math.round(bar.getValue()) != first) {
            bar.setValue(first);
        }
        Controls.place(bar, lineWidth(), 0, metrics.scrollBarWidth(), metrics.lines() * metrics.pitch());
        onScroll.run();
    }

    double lineWidth() {
        return metrics.rows().getWidth() - (BoardMetrics.scrolls(shape) ? metrics.scrollBarWidth() / 2 : 0);
    }
}
