package mastermind.window.parts.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import mastermind.window.parts.Face;
import mastermind.window.parts.PegMark;

/**
 * This node shows a code, or a row of holes. The pegs share its width evenly. In text, the style sheet sets its height.
 */
public final class PegStrip extends Region {
    /** Pegs that arrive together land one after another, all within this time. */
    private static final Duration RIPPLE = Duration.millis(200);

    private static final double STEP_IN_TEXT = 1.06;
    private static final double BASELINE = 0.7;

    private final PegContext pegs;
    private final ObjIntConsumer<Peg> setUp;
    private final List<Peg> slots = new ArrayList<>();

    /** {@code setUp} hears of each slot's peg when it is made. */
    public PegStrip(PegContext pegs, ObjIntConsumer<Peg> setUp) {
        this.pegs = pegs;
        this.setUp = setUp;
        prefHeightProperty().addListener((property, old, height) -> requestLayout());
    }

    /** Returns a strip that is only to be read, in the size of the text around it. */
    public static PegStrip inText(PegContext pegs, List<Face> faces) {
        PegStrip strip = Controls.styled(new PegStrip(pegs, (peg, slot) -> {}), "in-text");
        strip.show(faces);
        return strip;
    }

    public void show(List<Face> faces) {
        show(faces, slot -> Set.of());
    }

    public void show(List<Face> faces, IntFunction<Set<PegMark>> marks) {
        while (slots.size() < faces.size()) {
            Peg peg = new Peg(pegs);
            peg.setManaged(false);
            setUp.accept(peg, slots.size());
            slots.add(peg);
        }
        if (getChildren().size() != faces.size()) {
            getChildren().setAll(slots.subList(0, faces.size()));
            requestLayout();
        }
        for (int slot = 0; slot < faces.size(); slot++) {
            slots.get(slot).show(faces.get(slot), marks.apply(slot));
        }
    }

    /** Works like {@link #show}, and also shows each new peg dropping into its hole. */
    public void drop(List<Face> faces, IntFunction<Set<PegMark>> marks) {
        List<Peg> changed = IntStream.range(0, Math.min(faces.size(), slots.size()))
                .filter(slot -> !faces.get(slot).equals(slots.get(slot).face()))
                .mapToObj(slots::get)
                .toList();
        show(faces, marks);
        for (int turn = 0; turn < changed.size(); turn++) {
            changed.get(turn).land(RIPPLE.multiply(turn / (double) changed.size()));
        }
    }

    /** Returns the slot of the peg, or -1 if the peg is not in this strip. */
    public int slotOf(Peg peg) {
        return slots.indexOf(peg);
    }

    @Override
    public double getBaselineOffset() {
        return prefHeight(-1) * BASELINE;
    }

    @Override
    protected double computePrefWidth(double height) {
        return getChildren().size() * Math.ceil(prefHeight(-1) * STEP_IN_TEXT);
    }

    @Override
    protected void layoutChildren() {
        double step = getWidth() / Math.max(1, getChildren().size());
        for (int slot = 0; slot < getChildren().size(); slot++) {
            slots.get(slot).resizeRelocate(Math.floor(slot * step), 0, Math.floor(step), getHeight());
        }
    }
}
