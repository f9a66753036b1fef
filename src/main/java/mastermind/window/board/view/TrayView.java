package mastermind.window.board.view;

import java.util.Set;
import javafx.geometry.Rectangle2D;
import javafx.scene.layout.Region;
import mastermind.game.Notes;
import mastermind.window.board.Board;
import mastermind.window.board.EntryState;
import mastermind.window.parts.Face;
import mastermind.window.parts.Palette;
import mastermind.window.parts.PegMark;
import mastermind.window.parts.view.Controls;
import mastermind.window.parts.view.Peg;
import mastermind.window.parts.view.PegContext;

/** This node holds the colours to play, with the player's marks on them. A right click marks a colour in the notes. */
final class TrayView extends Region {
    private final Board board;
    private final PegContext context;
    private BoardMetrics.Tray tray = new BoardMetrics.Tray(Rectangle2D.EMPTY, 1, 1);

    TrayView(Board board, PegContext context) {
        this.board = board;
        this.context = context;
        getStyleClass().add("tray");
        setManaged(false);
    }

    void setTray(BoardMetrics.Tray changed) {
        if (!changed.equals(tray)) {
            tray = changed;
            requestLayout();
        }
    }

    void show(Palette palette, EntryState entry) {
        if (getChildren().size() != palette.all().size()) {
            getChildren()
                    .setAll(palette.all().stream()
                            .map(face -> colour(face.colour()))
                            .toList());
        }
        for (Face face : palette.all()) {
            Set<PegMark> marks = board.notes().marksAt(new Notes.Cell(Notes.ANY_SLOT, face.colour()));
            marks.remove(PegMark.LIT);
            ((Peg) getChildren().get(face.colour())).show(face, marks);
        }
        Controls.mark(
                this,
                "idle",
                entry.finished() || (entry.isOpen() && !entry.entry().purpose().takesPegs));
    }

    private Peg colour(int colour) {
        Peg peg = new Peg(context);
        peg.setId("colour-" + (colour + 1));
        peg.setActions(
                () -> board.draft().place(colour), () -> board.notes().cycle(new Notes.Cell(Notes.ANY_SLOT, colour)));
        context.makeDraggable(peg);
        return peg;
    }

    @Override
    protected void layoutChildren() {
        double cell = tray.cell();
        double left = Math.floor((getWidth() - tray.columns() * cell) / 2);
        double top = Math.min(left, getHeight() - Math.ceil(getChildren().size() / (double) tray.columns()) * cell);
        for (int colour = 0; colour < getChildren().size(); colour++) {
            int line = colour / tray.columns();
            Controls.place(
                    getChildren().get(colour), left + colour % tray.columns() * cell, top + line * cell, cell, cell);
        }
    }
}
