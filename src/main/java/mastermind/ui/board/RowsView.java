package mastermind.ui.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.geometry.Orientation;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import mastermind.presenter.board.RowState;
import mastermind.presenter.state.Spotlight;
import mastermind.rules.RowIndex;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.Spoken;
import mastermind.wording.Words;

/**
 * The lines of the board. There are views only for those in sight, and scrolling goes by whole lines. The entry row is
 * drawn over its own line or, if that is scrolled away, over the nearest one.
 */
final class RowsView extends Region {
    private final PegContext context;
    private final Optional<RowGestures> gestures;
    private final List<RowView> views = new ArrayList<>();
    private final ScrollBar bar = new ScrollBar();
    private List<RowState> rows = List.of();
    private BoardMetrics.Shape shape = new BoardMetrics.Shape(1, 0, false, OptionalInt.empty());
    private BoardMetrics metrics = BoardMetrics.of(shape, 0, 0, 1);
    private Spotlight spotlight = Spotlight.NONE;
    private int covered = -1;
    private int selected = -1;
    private int first;
    private double wheel;
    private Runnable onScroll = () -> {};

    /** The line to bring into sight when the number of rows or of lines changes. */
    private int followed;

    RowsView(PegContext context, Optional<RowGestures> gestures) {
        this.context = context;
        this.gestures = gestures;
        setId("rows");
        getStyleClass().add("rows");
        setManaged(false);
        bar.setOrientation(Orientation.VERTICAL);
        bar.setManaged(false);
        bar.valueProperty().addListener((property, old, value) -> scrollTo((int) Math.round(value.doubleValue())));
        getChildren().add(bar);
        gestures.ifPresent(asked -> {
            Spoken.makeStop(this);
            setOnKeyPressed(event -> press(event, asked));
            focusedProperty().addListener((property, old, focused) -> select(focused ? rows.size() - 1 : -1));
        });
    }

    void setOnScrolled(Runnable listener) {
        onScroll = listener;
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
    }

    void show(List<RowState> shown) {
        boolean scored = scored(shown) == scored(rows) + 1;
        boolean resized = shown.size() != rows.size();
        rows = shown;
        setFocusTraversable(gestures.isPresent() && !rows.isEmpty());
        selected = Math.min(selected, rows.size() - 1);
        if (resized) {
            follow(followed);
        } else {
            draw();
        }
        if (scored && !views.isEmpty()) {
            views.get((scored(rows) - 1) % views.size()).revealKeys();
        }
    }

    void light(Spotlight lit) {
        spotlight = lit;
        if (lit.rows().stream().noneMatch(row -> lineOf(row.value()) == row.value() - first)) {
            lit.rows().stream().mapToInt(RowIndex::value).max().ifPresent(this::bringIntoSight);
        }
        draw();
    }

    /** Hides the row that the entry row stands for, or none for -1. */
    void cover(int row) {
        covered = row;
        draw();
    }

    /** Scrolls to the row and, if there is one, the line after it. */
    void follow(int row) {
        followed = row;
        bringIntoSight(row + 1);
        bringIntoSight(row);
        draw();
    }

    /** The line in sight that is nearest to the row. */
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
            gestures.ifPresent(asked -> asked.choose(new RowIndex(row)));
        }
        draw();
    }

    private void press(KeyEvent event, RowGestures asked) {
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
            case ENTER -> asked.perform(RowState.Action.CORRECT, row, view);
            case DELETE, BACK_SPACE -> asked.perform(RowState.Action.DELETE, row, view);
            case SPACE, CONTEXT_MENU -> asked.offerActions(row, view);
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
