package mastermind.ui.parts;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import javafx.geometry.Pos;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import mastermind.presenter.state.Face;

/** A code, or a row of holes. */
public final class PegStrip extends HBox {
    /** Pegs that arrive together land one after another, all within this time. */
    private static final Duration RIPPLE = Duration.millis(240);

    private final PegContext pegs;
    private final ObjIntConsumer<Peg> setUp;
    private final List<Peg> slots = new ArrayList<>();

    public PegStrip(PegContext pegs) {
        this(pegs, (peg, slot) -> {});
    }

    /** {@code setUp} hears of each slot's peg when it is made. */
    public PegStrip(PegContext pegs, ObjIntConsumer<Peg> setUp) {
        this.pegs = pegs;
        this.setUp = setUp;
        setAlignment(Pos.CENTER_LEFT);
        setMinWidth(USE_PREF_SIZE);
    }

    public void show(List<Face> faces, PegSize size) {
        setSpacing(size.gap());
        while (slots.size() < faces.size()) {
            Peg peg = new Peg(pegs, faces.get(slots.size()), size);
            setUp.accept(peg, slots.size());
            slots.add(peg);
        }
        if (getChildren().size() != faces.size()) {
            getChildren().setAll(slots.subList(0, faces.size()));
        }
        for (int slot = 0; slot < faces.size(); slot++) {
            slots.get(slot).show(faces.get(slot), size);
        }
    }

    /** As {@link #show}, and the pegs that are new land. */
    public void drop(List<Face> faces, PegSize size) {
        List<Peg> changed = IntStream.range(0, Math.min(faces.size(), slots.size()))
                .filter(slot -> !faces.get(slot).equals(slots.get(slot).face()))
                .mapToObj(slots::get)
                .toList();
        show(faces, size);
        for (int turn = 0; turn < changed.size(); turn++) {
            changed.get(turn).land(RIPPLE.multiply(turn / (double) changed.size()));
        }
    }

    public void showCursor(int cursor) {
        IntStream.range(0, slots.size()).forEach(slot -> slots.get(slot).showCursor(slot == cursor));
    }
}
