package mastermind.ui.panel;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.geometry.HPos;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.shape.SVGPath;
import mastermind.presenter.panel.HintPresenter;
import mastermind.presenter.panel.HintState;
import mastermind.presenter.state.Face;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.Peg;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.PegSize;
import mastermind.watch.Watched;
import mastermind.wording.Words;

/**
 * Which colours each slot can still hold. A few colours make a grid of pegs, with a line for each slot. Many make a list
 * of the colours that are not out, the certain ones first, each with a mark for every slot.
 */
final class KnowledgeView extends VBox {
    private static final int MOST_COLOURS_IN_GRID = 10;
    private static final double MARGINS = 90;
    private static final double GRID_PEG_HEIGHT = 26;
    private static final double LIST_PEG_HEIGHT = 22;
    private static final double CELL = 7;

    private final PegContext pegs;
    private final ReadOnlyDoubleProperty panelWidth;

    KnowledgeView(HintPresenter presenter, PegContext pegs, ReadOnlyDoubleProperty panelWidth) {
        this.pegs = pegs;
        this.panelWidth = panelWidth;
        setId("knowledge");
        getStyleClass().addAll("column", "card");
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.TEXT);
        Watched<Optional<HintState.Grid>> grids = presenter.state.map(HintState::grid);
        grids.watch(grid -> {
            Controls.showIf(this, grid.isPresent());
            grid.ifPresent(this::draw);
        });
        panelWidth.addListener((property, old, width) -> grids.get()
                .filter(grid -> grid.lines().size() <= MOST_COLOURS_IN_GRID)
                .ifPresent(this::draw));
    }

    private void draw(HintState.Grid grid) {
        getChildren().setAll(Controls.label(Words.text("panel.known"), "heading"), Controls.paragraph(grid.summary()));
        setAccessibleText(grid.summary() + ". "
                + grid.lines().stream().map(HintState.GridLine::spokenText).collect(Collectors.joining(" ")));
        if (grid.lines().size() <= MOST_COLOURS_IN_GRID) {
            getChildren().add(bySlot(grid));
        } else {
            addColours(
                    "panel.certain",
                    grid.lines().stream().filter(HintState.GridLine::certain).toList());
            addColours(
                    "panel.open",
                    grid.lines().stream()
                            .filter(line -> !line.certain() && !line.isOut())
                            .toList());
            getChildren().add(Controls.paragraph(Words.text("panel.marksKey"), "muted"));
        }
    }

    private Node bySlot(HintState.Grid grid) {
        GridPane table = Controls.styled(new GridPane(), "slot-grid");
        List<Face> faces = grid.lines().stream().map(HintState.GridLine::face).toList();
        PegSize size = PegSize.natural(faces, GRID_PEG_HEIGHT).within(faces.size(), panelWidth.get() - MARGINS);
        table.setHgap(size.gap());
        for (int slot = 0; slot < grid.slots(); slot++) {
            table.add(Controls.label(Words.text("panel.slot", slot + 1), "muted"), 0, slot);
        }
        for (HintState.GridLine line : grid.lines()) {
            int column = line.face().colour() + 1;
            for (int slot = 0; slot < grid.slots(); slot++) {
                table.add(new Peg(pegs, line.slots().get(slot) ? line.face() : Face.EMPTY, size), column, slot);
            }
            Label status = Controls.label(
                    line.certain() ? Words.text("panel.in") : line.isOut() ? Words.text("panel.out") : "", "tiny");
            GridPane.setHalignment(status, HPos.CENTER);
            table.add(status, column, grid.slots());
        }
        return table;
    }

    private void addColours(String headingKey, List<HintState.GridLine> lines) {
        if (!lines.isEmpty()) {
            FlowPane chips = Controls.styled(new FlowPane(), "chips");
            PegSize size =
                    PegSize.natural(lines.stream().map(HintState.GridLine::face).toList(), LIST_PEG_HEIGHT);
            lines.forEach(line -> chips.getChildren()
                    .add(Controls.styled(new HBox(new Peg(pegs, line.face(), size), marks(line.slots())), "chip")));
            getChildren().addAll(Controls.label(Words.text(headingKey), "muted"), chips);
        }
    }

    /** A tall mark for a slot that may hold the colour, and a low one for a slot that cannot. One shape, to keep the nodes few. */
    private static Node marks(List<Boolean> slots) {
        StringBuilder outline = new StringBuilder();
        for (int slot = 0; slot < slots.size(); slot++) {
            outline.append('M')
                    .append(slot * CELL + slot / 5 * 3)
                    .append(slots.get(slot) ? " 0h5v12h-5z" : " 10.5h5v1.5h-5z");
        }
        SVGPath marks = Controls.styled(new SVGPath(), "slot-marks");
        marks.setContent(outline.toString());
        return marks;
    }
}
