package mastermind.window.parts.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Marks;

/**
 * This node shows a mark for each slot, each in a tray of its own. The trays share the width evenly, so they stand
 * under the pegs of a strip of the same width.
 */
public final class SlotMarks extends Region {
    private static final double TRAY_WIDTH = 0.8;
    private static final double KEY_SHARE = 0.38;
    private static final double HOLE_SHARE = 0.13;
    private static final double RING_SHARE = 0.26;

    private final List<Region> trays = new ArrayList<>();
    private final List<Circle> holes = new ArrayList<>();
    private Feedback shown = Feedback.NONE;

    /** {@code onClick} hears which slot was clicked. */
    public SlotMarks(IntConsumer onClick) {
        getStyleClass().addAll("key-pegs", "slot-marks");
        setOnMouseClicked(event -> onClick.accept(
                Math.max(0, Math.min(holes.size() - 1, (int) (event.getX() / getWidth() * holes.size())))));
    }

    /** With no feedback there are only holes. The cursor is on the mark of that slot, if there is one. */
    public void show(int slots, Optional<Feedback> feedback, int cursor) {
        if (holes.size() != slots) {
            trays.clear();
            holes.clear();
            getChildren().clear();
            for (int slot = 0; slot < slots; slot++) {
                trays.add(Controls.styled(new Region(), "key-tray"));
                holes.add(Controls.styled(new Circle(), "key"));
                getChildren().addAll(trays.get(slot), holes.get(slot));
            }
            getChildren().forEach(child -> child.setManaged(false));
        }
        shown = feedback.orElse(Feedback.NONE);
        for (int slot = 0; slot < slots; slot++) {
            trays.get(slot).setVisible(feedback.isPresent());
            Controls.mark(trays.get(slot), "cursor", slot == cursor);
            Controls.mark(holes.get(slot), "black", shown.marks().at(slot) == Marks.Mark.BLACK);
            Controls.mark(holes.get(slot), "white", shown.marks().at(slot) == Marks.Mark.WHITE);
            Controls.mark(holes.get(slot), "open", shown.kind() == FeedbackKind.UNKNOWN);
        }
        layoutChildren();
    }

    @Override
    protected void layoutChildren() {
        double step = getWidth() / Math.max(1, holes.size());
        for (int slot = 0; slot < holes.size(); slot++) {
            double middle = (slot + 0.5) * step;
            double empty = shown.kind() == FeedbackKind.UNKNOWN ? RING_SHARE : HOLE_SHARE;
            Controls.place(trays.get(slot), middle - step * TRAY_WIDTH / 2, 0, step * TRAY_WIDTH, getHeight());
            holes.get(slot).setCenterX(middle);
            holes.get(slot).setCenterY(getHeight() / 2);
            holes.get(slot).setRadius(getHeight() * (shown.marks().at(slot) == Marks.Mark.NONE ? empty : KEY_SHARE));
        }
    }
}
