package mastermind.window.board.view;

import java.util.OptionalInt;
import javafx.geometry.Rectangle2D;
import mastermind.window.parts.view.KeyPegs;

/**
 * This record says where everything on the board goes. It depends only on the available space, the size of the text and
 * the rules, so nothing that happens in a game moves anything.
 *
 * @param rows the area of the shield's line and, under it, the {@code lines} that can be seen at once
 * @param pitch the distance from one line to the next
 */
record BoardMetrics(Tray tray, Rectangle2D rows, int lines, double pitch, Widths line) {
    /** A shape describes the board to lay out. A {@code marked} one has its key pegs under the pegs. */
    record Shape(int pegs, int colours, boolean marked, OptionalInt limit) {
        /** Returns the height of a line, as a multiple of the space for one peg. */
        double height() {
            return marked ? 1 + MARKS_SHARE : 1;
        }
    }

    /** The tray's colours stand in {@code columns}, each colour in a square whose side is {@code cell}. */
    record Tray(Rectangle2D area, int columns, double cell) {}

    /**
     * This record holds the widths along a line: those of its number, of one peg ({@code step}), of all the pegs, and
     * of the key pegs. A compact line has no tray of key pegs. {@code marks} is the height under the pegs, if they have
     * marks.
     */
    record Widths(double em, double number, double step, double pegs, double keys, double marks, boolean compact) {
        boolean marked() {
            return marks > 0;
        }

        double side() {
            return number + pegs + keys;
        }
    }

    /** A game of at most this many rows is shown whole, without scrolling. */
    static final int MOST_WHOLE = 15;

    static final double SHIELD_LINES = 1.15;

    private static final int USUAL_LINES = 10;
    private static final int FEWEST_LINES = 8;
    private static final int FEWER_WITH_MARKS = 2;
    private static final double MARKS_SHARE = 0.45;
    private static final int COLOURS_IN_COLUMN = 10;
    private static final int COLUMNS_BELOW = 20;

    // These lengths are in ems.
    private static final double EDGE = 0.7;
    private static final double NUMBER = 2;
    private static final double SIDE = 10.4;
    private static final double COMPACT_SIDE = 7.8;
    private static final double STEP_WITH_KEYS = 2.5;
    private static final double LEAST_STEP_BESIDE_TRAY = 1.45;
    private static final double LEAST_PITCH = 2;
    private static final double LEAST_MARKS = 1.1;
    private static final double SCROLL_BAR = 0.7;

    /** This is the height of a tray of key pegs, as a share of the space for one peg. */
    private static final double KEYS_SHARE = 0.8;

    /** Returns the width at which the pegs are as large as this height lets them be. */
    static double naturalWidth(Shape shape, double height, double em) {
        double step = tallestStep(shape, height - 2 * EDGE * em);
        return Math.ceil(fixedWidth(shape, SIDE, em)
                + step * (shape.pegs() + keysInSteps(shape))
                + columns(shape) * cell(shape, step, height - 2 * EDGE * em));
    }

    static BoardMetrics of(Shape shape, double width, double height, double em) {
        double edge = EDGE * em;
        double inner = height - 2 * edge;
        double tallest = tallestStep(shape, inner);
        double roomy = stepBesideTray(shape, width - fixedWidth(shape, SIDE, em), keysInSteps(shape), inner);
        boolean compact = roomy < Math.min(tallest - 1, STEP_WITH_KEYS * em);
        double free = width - fixedWidth(shape, COMPACT_SIDE, em);
        double step = Math.min(tallest, compact ? stepBesideTray(shape, free, 0, inner) : roomy);
        if (step < LEAST_STEP_BESIDE_TRAY * em && columns(shape) > 2) {
            double cell = Math.floor((width - 2 * edge) / COLUMNS_BELOW);
            double tall = cell * Math.ceil(shape.colours() / (double) COLUMNS_BELOW);
            Tray tray =
                    new Tray(new Rectangle2D(edge, height - edge - tall, width - 2 * edge, tall), COLUMNS_BELOW, cell);
            Rectangle2D rows = area(edge, edge, width - 2 * edge, inner - tall - edge);
            return arranged(
                    shape,
                    tray,
                    rows,
                    line(shape, Math.min(tallestStep(shape, rows.getHeight()), free / shape.pegs()), true, em));
        }
        double cell = Math.floor(cell(shape, step, inner));
        double wide = columns(shape) * cell + edge;
        double left = edge + wide + edge / 2;
        return arranged(
                shape,
                new Tray(area(edge, edge, wide, inner), columns(shape), cell),
                area(left, edge, width - edge - left, inner),
                line(shape, step, compact, em));
    }

    static boolean scrolls(Shape shape) {
        return shape.limit().orElse(Integer.MAX_VALUE) > MOST_WHOLE;
    }

    double scrollBarWidth() {
        return SCROLL_BAR * line.em();
    }

    private static BoardMetrics arranged(Shape shape, Tray tray, Rectangle2D rows, Widths line) {
        int fitting = (int) (rows.getHeight() / Math.max((line.step() + line.marks()) * 1.1, LEAST_PITCH * line.em())
                - SHIELD_LINES);
        int lines = scrolls(shape)
                ? Math.min(shape.limit().orElse(Integer.MAX_VALUE), Math.max(wholeLines(shape), fitting))
                : wholeLines(shape);
        return new BoardMetrics(tray, rows, lines, rows.getHeight() / (lines + SHIELD_LINES), line);
    }

    private static Widths line(Shape shape, double room, boolean compact, double em) {
        double step = Math.max(1, Math.floor(room));
        return new Widths(
                em,
                Math.rint(NUMBER * em),
                step,
                step * shape.pegs(),
                compact ? 0 : Math.floor(step * keysInSteps(shape)),
                shape.marked() ? Math.max(step * MARKS_SHARE, LEAST_MARKS * em) : 0,
                compact);
    }

    private static int wholeLines(Shape shape) {
        int fewer = shape.marked() ? FEWER_WITH_MARKS : 0;
        return scrolls(shape)
                ? USUAL_LINES - fewer
                : Math.max(FEWEST_LINES - fewer, shape.limit().orElseThrow());
    }

    private static double tallestStep(Shape shape, double height) {
        return height / (wholeLines(shape) + SHIELD_LINES) / shape.height();
    }

    /**
     * Returns the width for each peg of a row beside the tray. The tray's pegs shrink with those of the rows, unless
     * the height already makes them smaller.
     */
    private static double stepBesideTray(Shape shape, double width, double keys, double height) {
        double shared = width / (shape.pegs() + keys + columns(shape));
        return (width - columns(shape) * cell(shape, shared, height)) / (shape.pegs() + keys);
    }

    private static double cell(Shape shape, double step, double height) {
        return Math.min(step, height / (Math.ceil(shape.colours() / (double) columns(shape)) + 1));
    }

    private static int columns(Shape shape) {
        return (shape.colours() + COLOURS_IN_COLUMN - 1) / COLOURS_IN_COLUMN;
    }

    private static double keysInSteps(Shape shape) {
        return shape.marked() ? 0 : KEYS_SHARE * KeyPegs.aspect(shape.pegs()) + 0.25;
    }

    private static double fixedWidth(Shape shape, double side, double em) {
        return em * (3.5 * EDGE + NUMBER + side + (scrolls(shape) ? SCROLL_BAR / 2 : 0));
    }

    private static Rectangle2D area(double x, double y, double width, double height) {
        return new Rectangle2D(x, y, Math.max(0, width), Math.max(0, height));
    }
}
