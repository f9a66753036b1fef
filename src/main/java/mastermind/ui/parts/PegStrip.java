package mastermind.ui.parts;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import javafx.geometry.Pos;
import javafx.scene.layout.HBox;
import mastermind.presenter.state.Face;

/** A code, or a row of holes. */
public final class PegStrip extends HBox {
    private static final double GAP_SHARE = 0.14;

    private final Pegs pegs;
    private final ObjIntConsumer<Peg> setUp;
    private final List<Peg> slots = new ArrayList<>();

    public PegStrip(Pegs pegs) {
        this(pegs, (peg, slot) -> {});
    }

    /** {@code setUp} hears of each slot's peg when it is made. */
    public PegStrip(Pegs pegs, ObjIntConsumer<Peg> setUp) {
        this.pegs = pegs;
        this.setUp = setUp;
        setAlignment(Pos.CENTER_LEFT);
        setMinWidth(USE_PREF_SIZE);
    }

    /** The largest size, up to {@code most}, at which so many pegs fit the width. */
    public static double sizeToFit(int count, double width, double most) {
        return Math.max(14, Math.min(most, Math.floor(width / (Math.max(1, count) * (1 + GAP_SHARE)))));
    }

    public void show(List<Face> faces, double size) {
        setSpacing(Math.floor(size * GAP_SHARE));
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
    public void drop(List<Face> faces, double size) {
        List<Face> before = slots.stream().map(Peg::face).toList();
        show(faces, size);
        IntStream.range(0, Math.min(faces.size(), before.size()))
                .filter(slot -> !faces.get(slot).equals(before.get(slot)))
                .forEach(slot -> slots.get(slot).land());
    }

    public void showCursor(int cursor) {
        IntStream.range(0, slots.size()).forEach(slot -> slots.get(slot).showCursor(slot == cursor));
    }
}
