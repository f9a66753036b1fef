package mastermind.window.board.view;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import mastermind.window.parts.view.Controls;
import mastermind.window.parts.view.KeyPegs;
import mastermind.window.parts.view.PegStrip;
import mastermind.window.parts.view.SlotMarks;

/** This node lays out what every line of the board has in the same places: a number, pegs, and key pegs. */
abstract class LineView extends Region {
    final Label number = Controls.label("", "number");

    private BoardMetrics.Widths line = new BoardMetrics.Widths(1, 0, 1, 0, 0, 0, true);

    LineView(String style) {
        getStyleClass().add(style);
        setManaged(false);
    }

    final BoardMetrics.Widths line() {
        return line;
    }

    void setLine(BoardMetrics.Widths changed) {
        if (!changed.equals(line)) {
            line = changed;
            Controls.mark(this, "compact", line.compact());
            requestLayout();
        }
    }

    final void layOutPegs(PegStrip pegs, KeyPegs keys, SlotMarks marks) {
        double below = marks.isVisible() ? Math.min(line.marks(), getHeight() - line.step()) : 0;
        double top = marks.isVisible() ? (getHeight() - line.step() - below) / 2 : 0;
        Controls.place(number, 0, top, line.number(), getHeight() - 2 * top - below);
        Controls.place(pegs, line.number(), top, line.pegs(), getHeight() - 2 * top - below);
        Controls.place(marks, line.number(), top + line.step(), line.pegs(), below * 0.8);
        placeMidway(keys, line.number() + line.pegs(), line.number() + line.pegs() + line.keys(), line.step() * 0.8);
    }

    /** Places the node between two distances from the left. It is centred vertically, and no taller than the line. */
    final void placeMidway(Node node, double from, double to, double height) {
        double tall = Math.min(height, getHeight() - line.em() / 2);
        Controls.place(node, from, (getHeight() - tall) / 2, Math.max(0, to - from), tall);
    }

    /** Returns the distance from the left at which the words or the button beside the pegs must end. */
    final double right() {
        return getWidth() - line.em() * (line.compact() ? 0.25 : 0.5);
    }
}
