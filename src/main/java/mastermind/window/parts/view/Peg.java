package mastermind.window.parts.view;

import java.util.Optional;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.WeakChangeListener;
import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.AccessibleAction;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import javafx.stage.Screen;
import javafx.util.Duration;
import mastermind.window.parts.Face;
import mastermind.window.parts.PegMark;

/**
 * This node draws a hole, with or without a peg in it, in the middle of whatever space it is given. A peg always
 * carries its label, so nothing depends on colour alone.
 */
public final class Peg extends Region {
    /** These are the font's sizes as shares of the peg's, for labels of one, two and three characters. */
    private static final double[] FONT_SHARE = {0.48, 0.47, 0.38};

    private static final double PEG_SHARE = 0.88;
    private static final double SMALL_PEG = 28;
    private static final double HOLE_SHARE = 0.5;
    private static final double FADED = 0.36;
    private static final Duration LANDING = Duration.millis(140);

    private final PegContext pegs;

    private final ImageView ball = new ImageView();
    private final Text label = Controls.styled(new Text(), "ink");

    // Each is made when it is first needed, since every frame visits every node, and a large board has 700 pegs.
    private Optional<Region> hole = Optional.empty();
    private Optional<PegMarks> overlay = Optional.empty();

    /** The label's font is bound to this, so that the style sheet leaves it alone. */
    private final ObjectProperty<Font> font = new SimpleObjectProperty<>(Font.getDefault());

    /**
     * The listener is held here and registered weakly, so that the shared property can let go of a peg that has left
     * the window.
     */
    private final ChangeListener<Number> onPointed = (property, old, colour) -> point();

    private Face face = Face.EMPTY;
    private Set<PegMark> marks = Set.of();
    private boolean pointedAt;
    private Runnable action = () -> {};

    public Peg(PegContext pegs) {
        this.pegs = pegs;
        getStyleClass().add("peg");
        label.fontProperty().bind(font);
        label.setTextOrigin(VPos.CENTER);
        add(0, ball);
        add(1, label);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        Spoken.say(this, face.name());
        setOnMouseEntered(event -> pegs.pointed.set(face().colour()));
        setOnMouseExited(event -> pegs.pointed.set(PegContext.NONE));
        pegs.pointed.addListener(new WeakChangeListener<>(onPointed));
    }

    public Face face() {
        return face;
    }

    public Set<PegMark> marks() {
        return marks;
    }

    public void show(Face shown, Set<PegMark> marked) {
        if (!shown.equals(face) || !marked.equals(marks)) {
            face = shown;
            marks = marked;
            Spoken.say(this, face.name());
            Controls.mark(this, "covered", face.equals(Face.HIDDEN));
            Controls.mark(this, "played", face.isPeg());
            // The ink is chosen here and not in the layout, which comes after the styling of a frame.
            Controls.mark(label, "hollow", face.isHole());
            Controls.mark(label, "black", !face.isHole() && PegPaint.needsBlackInk(PegPaint.colour(face.paint())));
            Controls.mark(label, "faded", isFaded());
            pointedAt = face.isPeg() && face.colour() == pegs.pointed.get();
            draw();
        }
    }

    /** Makes it a button, for the mouse and for a screen reader. The second action is for the other mouse button. */
    public void setActions(Runnable first, Runnable second) {
        action = first;
        setAccessibleRole(AccessibleRole.BUTTON);
        setOnMouseClicked(event -> (Controls.isRightClick(event) ? second : first).run());
    }

    @Override
    public void executeAccessibleAction(AccessibleAction asked, Object... parameters) {
        if (asked == AccessibleAction.FIRE) {
            action.run();
        } else {
            super.executeAccessibleAction(asked, parameters);
        }
    }

    /** Shows the peg dropping briefly into its hole. */
    void land(Duration delay) {
        if (face.isPeg()) {
            pegs.pop(this, 1.3, LANDING, delay);
        }
    }

    @Override
    protected void layoutChildren() {
        draw();
    }

    /** Draws the peg without asking for a layout, since nothing around a peg depends on what is in it. */
    private void draw() {
        double room = Math.min(getWidth(), getHeight());
        if (room == 0) {
            return;
        }
        double across = Math.max(1, Math.rint(room < SMALL_PEG ? room : room * PEG_SHARE / PegPaint.BALL_SHARE));
        boolean painted = !face.isHole();
        ball.setVisible(painted);
        if (!painted && hole.isEmpty()) {
            hole = Optional.of(add(0, Controls.styled(new Region(), "hole")));
            hole.get().applyCss();
        }
        hole.ifPresent(made -> made.setVisible(!painted));
        double left = Math.floor((getWidth() - across) / 2);
        double top = Math.ceil((getHeight() - across * PegPaint.BALL_SHARE) / 2 - 0.5);
        double size = across * PegPaint.BALL_SHARE;
        double x = left + across / 2;
        double y = top + size / 2;
        if (painted) {
            double scale = Screen.getPrimary().getOutputScaleX();
            ball.setImage(PegPaint.ball(PegPaint.colour(face.paint()), (int) Math.ceil(across * scale)));
            ball.setFitWidth(across);
            ball.setFitHeight(across);
            ball.relocate(left, top);
        } else {
            double wide = face.equals(Face.EMPTY) ? size * HOLE_SHARE : size;
            hole.ifPresent(made -> made.resizeRelocate(x - wide / 2, y - wide / 2, wide, wide));
        }
        write(x, y, size);
        double opacity = isFaded() ? FADED : 1;
        ball.setOpacity(opacity);
        hole.ifPresent(made -> made.setOpacity(opacity));
        if (overlay.isEmpty() && (pointedAt || !marks.isEmpty())) {
            overlay = Optional.of(add(getChildren().size(), new PegMarks()));
        }
        overlay.ifPresent(made -> made.draw(marks, pointedAt, new Point2D(x, y), size / 2));
    }

    private boolean isFaded() {
        return marks.contains(PegMark.CROSSED) || marks.contains(PegMark.DIMMED);
    }

    private <T extends Node> T add(int at, T part) {
        part.setManaged(false);
        part.setMouseTransparent(true);
        getChildren().add(at, part);
        return part;
    }

    private void write(double x, double y, double size) {
        String text = face.label();
        int length = Math.max(1, Math.min(text.codePointCount(0, text.length()), FONT_SHARE.length));
        double boost = size < SMALL_PEG ? 1.14 : 1;
        double points = Math.max(1, Math.rint(size * FONT_SHARE[length - 1] * boost));
        if (font.get().getSize() != points || label.getText().isEmpty()) {
            font.set(Theme.bold(points));
        }
        label.setText(text);

        label.setX(x - label.getLayoutBounds().getWidth() / 2);
        label.setY(y);
    }

    private void point() {
        if (pointedAt != (face.isPeg() && face.colour() == pegs.pointed.get())) {
            pointedAt = !pointedAt;
            draw();
        }
    }
}
