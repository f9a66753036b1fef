package mastermind.ui.board;

import java.util.ArrayList;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.GridPane;
import mastermind.presenter.Presenters;
import mastermind.presenter.board.DraftPresenter;
import mastermind.presenter.board.EntryState;
import mastermind.presenter.state.Face;
import mastermind.ui.parts.Peg;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.PegSize;
import mastermind.wording.Words;

/**
 * The colours, ten to a line and always in the same places. Those that are ruled out dim. Under the entry row a large
 * palette is folded, with its second half beside its first, to leave the rows their height.
 */
final class PaletteView extends GridPane {
    private static final PseudoClass DIMMED = PseudoClass.getPseudoClass("dimmed");
    private static final int COLUMNS = 10;
    private static final int MOST_IN_SMALL = 30;
    private static final double ONE_LINE_HEIGHT = 34;
    private static final double GRID_HEIGHT = 26;
    private static final double FOLDED_HEIGHT = 20;
    private static final double FOLD_GAP = 6;
    private static final double ROOM = 480;
    private static final double ROOM_APART = 290;

    private final DraftPresenter draft;
    private final PegContext pegs;
    private final Runnable onChosen;
    private final List<Peg> swatches = new ArrayList<>();
    private List<Face> faces = List.of();
    private boolean apart;

    PaletteView(Presenters presenters, PegContext pegs, Runnable onChosen) {
        draft = presenters.draft;
        this.pegs = pegs;
        this.onChosen = onChosen;
        setId("palette");
        getStyleClass().add("palette");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        presenters.entry.state.watch(this::show);
    }

    static boolean isLarge(List<Face> palette) {
        return palette.size() > MOST_IN_SMALL;
    }

    /** The width under the entry row, which a large palette takes only for want of room elsewhere. */
    static double naturalWidth(List<Face> palette) {
        return isLarge(palette) ? 0 : sizeFor(palette, false).span(Math.min(COLUMNS, palette.size()));
    }

    boolean isFolded() {
        return isLarge(faces) && !apart;
    }

    void setApart(boolean standsApart) {
        if (apart != standsApart) {
            apart = standsApart;
            arrange();
        }
    }

    private static PegSize sizeFor(List<Face> palette, boolean apart) {
        if (isLarge(palette) && !apart) {
            return new PegSize(FOLDED_HEIGHT, FOLDED_HEIGHT, 1);
        }
        double height = palette.size() <= COLUMNS ? ONE_LINE_HEIGHT : GRID_HEIGHT;
        return PegSize.natural(palette, height)
                .withGap(Math.floor(height / 8))
                .within(Math.min(COLUMNS, palette.size()), apart ? ROOM_APART : ROOM);
    }

    private void show(EntryState state) {
        if (!faces.equals(state.palette())) {
            faces = state.palette();
            arrange();
        }
        setDisable(!state.takesPegs());
        for (Peg swatch : swatches) {
            Face face = swatch.face();
            boolean out = state.dimmed().contains(face.colour());
            swatch.pseudoClassStateChanged(DIMMED, out);
            swatch.setAccessibleText(out ? Words.text("known.out", face.name()) : face.name());
        }
    }

    private void arrange() {
        PegSize size = sizeFor(faces, apart);
        int lines = (faces.size() + COLUMNS - 1) / COLUMNS;
        int linesBeforeFold = isFolded() ? (lines + 1) / 2 : lines;
        setHgap(size.gap());
        setVgap(size.gap());
        while (swatches.size() < faces.size()) {
            swatches.add(swatch(faces.get(swatches.size()), size));
        }
        swatches.subList(faces.size(), swatches.size()).clear();
        getChildren().clear();
        for (Face face : faces) {
            Peg swatch = swatches.get(face.colour());
            int line = face.colour() / COLUMNS;
            int column = face.colour() % COLUMNS + line / linesBeforeFold * COLUMNS;
            swatch.show(face, size);
            setMargin(swatch, new Insets(0, 0, 0, column == COLUMNS ? FOLD_GAP : 0));
            add(swatch, column, line % linesBeforeFold);
        }
    }

    private Peg swatch(Face face, PegSize size) {
        Peg swatch = new Peg(pegs, face, size);
        swatch.setId("colour-" + (face.colour() + 1));
        swatch.setAccessibleRole(AccessibleRole.BUTTON);
        pegs.makeDraggable(swatch);
        swatch.setOnMouseClicked(event -> {
            if (event.isShiftDown()) {
                draft.fillRest(face.colour());
            } else {
                draft.place(face.colour());
            }
            onChosen.run();
        });
        return swatch;
    }
}
