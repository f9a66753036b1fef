package mastermind.ui.board;

import java.util.ArrayList;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.GridPane;
import mastermind.presenter.Presenters;
import mastermind.presenter.board.DraftPresenter;
import mastermind.presenter.board.EntryState;
import mastermind.presenter.state.Face;
import mastermind.ui.parts.Peg;
import mastermind.ui.parts.Pegs;
import mastermind.wording.Words;

/** The colours, ten to a line and always in the same places. Those that are ruled out dim. */
final class PaletteView extends GridPane {
    private static final PseudoClass DIMMED = PseudoClass.getPseudoClass("dimmed");
    private static final int COLUMNS = 10;
    private static final int MOST_IN_SMALL = 30;

    private final DraftPresenter draft;
    private final Pegs pegs;
    private final Runnable focusEntry;
    private final List<Peg> swatches = new ArrayList<>();
    private boolean roomy;

    PaletteView(Presenters presenters, Pegs pegs, Runnable focusEntry) {
        draft = presenters.draft;
        this.pegs = pegs;
        this.focusEntry = focusEntry;
        setId("palette");
        getStyleClass().add("palette");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        presenters.entry.state.watch(this::show);
    }

    boolean isLarge() {
        return swatches.size() > MOST_IN_SMALL;
    }

    void setRoomy(boolean hasRoom) {
        roomy = hasRoom;
        double size = swatches.size() <= COLUMNS ? 34 : isLarge() && !roomy ? 20 : 26;
        setHgap(Math.floor(size / 9));
        setVgap(getHgap());
        swatches.forEach(swatch -> swatch.show(swatch.face(), size));
    }

    private void show(EntryState state) {
        if (!swatches.stream().map(Peg::face).toList().equals(state.palette())) {
            swatches.clear();
            getChildren().clear();
            state.palette().forEach(this::addSwatch);
            setRoomy(roomy);
        }
        setDisable(!state.purpose().takesPegs);
        for (Peg swatch : swatches) {
            boolean out = state.dimmed().contains(swatch.face().colour());
            swatch.pseudoClassStateChanged(DIMMED, out);
            swatch.setAccessibleText(
                    out
                            ? Words.text("known.out", swatch.face().name())
                            : swatch.face().name());
        }
    }

    private void addSwatch(Face face) {
        Peg swatch = new Peg(pegs, face, 1);
        swatch.setId("colour-" + (face.colour() + 1));
        swatch.setAccessibleRole(AccessibleRole.BUTTON);
        pegs.makeDraggable(swatch);
        swatch.setOnMouseClicked(event -> {
            if (event.isShiftDown()) {
                draft.fillRest(face.colour());
            } else {
                draft.place(face.colour());
            }
            focusEntry.run();
        });
        swatches.add(swatch);
        add(swatch, face.colour() % COLUMNS, face.colour() / COLUMNS);
    }
}
