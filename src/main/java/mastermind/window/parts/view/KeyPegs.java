package mastermind.window.parts.view;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import javafx.util.Duration;
import mastermind.rules.Feedback;

/**
 * This node shows feedback as key pegs in a tray of small holes, as large as its space allows. An unscored row has no
 * tray, so it does not look like 0 and 0. A key peg that may be black or white is grey, and a hole that may have held a
 * key peg is a ring.
 */
public final class KeyPegs extends Region {
    private static final Duration APPEARING = Duration.millis(110);
    private static final Duration ALL_IN_TURN = Duration.millis(320);
    private static final int MOST_IN_CARD = 6;
    private static final double KEY_SHARE = 0.42;
    private static final double HOLE_SHARE = 0.15;
    private static final double RING_SHARE = 0.28;

    /** This is the width of the tray's rim, as a share of the distance between holes. */
    private static final double RIM = 0.14;

    private final List<Circle> holes = new ArrayList<>();
    private final Region tray = Controls.styled(new Region(), "key-tray");
    private Feedback shown = Feedback.NONE;
    private boolean restUnknown;

    /** {@code onClick} hears which hole was nearest. */
    public KeyPegs(IntConsumer onClick) {
        getStyleClass().add("key-pegs");
        tray.setManaged(false);
        setOnMouseClicked(event -> IntStream.range(0, holes.size())
                .boxed()
                .min(Comparator.comparingDouble(hole -> new Point2D(event.getX(), event.getY())
                        .distance(holes.get(hole).getCenterX(), holes.get(hole).getCenterY())))
                .ifPresent(onClick::accept));
    }

    /** Returns the ratio of width to height of a tray for this many pegs. */
    public static double aspect(int pegs) {
        return (columns(pegs) + 2 * RIM) / (2 + 2 * RIM);
    }

    /**
     * Returns a node that shows feedback in a card or a menu, as the board would show it. It uses figures where a tray
     * could not be counted at a glance.
     */
    public static Region inCard(Feedback feedback, int slots) {
        if (feedback.isMarks()) {
            SlotMarks marks = Controls.styled(new SlotMarks(slot -> {}), "in-card");
            marks.prefWidthProperty()
                    .bind(marks.prefHeightProperty().multiply(slots * (slots > MOST_IN_CARD ? 1 : 1.4)));
            marks.setMaxHeight(USE_PREF_SIZE);
            marks.show(slots, Optional.of(feedback), -1);
            return marks;
        }
        if (slots == 1 && feedback.keys() == 1) {
            return key(feedback.black() == 1);
        }
        if (slots > MOST_IN_CARD || feedback.keys() > slots) {
            return KeyCounts.of(feedback);
        }
        KeyPegs tray = Controls.styled(new KeyPegs(hole -> {}), "in-card");
        tray.prefWidthProperty().bind(tray.prefHeightProperty().multiply(aspect(slots)));
        tray.show(slots, Optional.of(feedback));
        return tray;
    }

    /** Returns one key peg on its own, for use as a symbol. */
    public static Region key(boolean black) {
        return Controls.styled(new Region(), black ? "key-symbol black" : "key-symbol white");
    }

    public void show(int pegs, Optional<Feedback> feedback) {
        if (holes.size() != pegs) {
            holes.clear();
            Stream.generate(() -> Controls.styled(new Circle(), "key"))
                    .limit(pegs)
                    .forEach(holes::add);
            holes.forEach(hole -> hole.setManaged(false));
            getChildren().setAll(tray);
            getChildren().addAll(holes);
        }
        shown = feedback.orElse(Feedback.NONE);
        restUnknown = !shown.kind().statesTotal();
        for (int hole = 0; hole < pegs; hole++) {
            Controls.mark(holes.get(hole), "black", hole < shown.black());
            Controls.mark(holes.get(hole), "either", hole < shown.total() && !shown.isWhole());
            Controls.mark(holes.get(hole), "white", hole >= shown.black() && hole < shown.black() + shown.white());
            Controls.mark(holes.get(hole), "open", hole >= shown.keys() && restUnknown);
        }
        tray.setVisible(feedback.isPresent());
        layoutChildren();
    }

    /** Makes the key pegs appear one after another. */
    public void appear(PegContext pegs) {
        for (int hole = 0; hole < Math.min(shown.keys(), holes.size()); hole++) {
            pegs.pop(holes.get(hole), 0, APPEARING, ALL_IN_TURN.multiply(hole / (double) holes.size()));
        }
    }

    @Override
    protected void layoutChildren() {
        int columns = columns(holes.size());
        int lines = holes.size() > 1 ? 2 : 1;
        double pitch = Math.min(getWidth() / (columns + 2 * RIM), getHeight() / (2 + 2 * RIM));
        double left = (getWidth() - columns * pitch) / 2;
        double top = (getHeight() - lines * pitch) / 2;
        Controls.place(
                tray, left - RIM * pitch, top - RIM * pitch, (columns + 2 * RIM) * pitch, (lines + 2 * RIM) * pitch);
        for (int hole = 0; hole < holes.size(); hole++) {
            int line = hole / columns;
            holes.get(hole).setCenterX(left + (hole % columns + 0.5) * pitch);
            holes.get(hole).setCenterY(top + (line + 0.5) * pitch);
            holes.get(hole)
                    .setRadius(pitch * (hole < shown.keys() ? KEY_SHARE : restUnknown ? RING_SHARE : HOLE_SHARE));
        }
    }

    private static int columns(int pegs) {
        return (pegs + 1) / 2;
    }
}
