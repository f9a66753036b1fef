package mastermind.ui.parts;

import javafx.animation.ScaleTransition;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.WeakChangeListener;
import javafx.css.PseudoClass;
import javafx.geometry.VPos;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import javafx.util.Duration;
import mastermind.presenter.state.Face;

/** A hole, with or without a peg in it. A peg always carries its symbol, so nothing depends on colour alone. */
public final class Peg extends Region {
    private static final PseudoClass LIT = PseudoClass.getPseudoClass("lit");
    private static final PseudoClass CURSOR = PseudoClass.getPseudoClass("cursor");
    private static final PseudoClass COVERED = PseudoClass.getPseudoClass("covered");

    /** The font's size as a share of the peg's height, for a label of one character, of two, and of more. */
    private static final double[] FONT_SHARE = {0.48, 0.44, 0.35};

    /** A label fits while the font's size times its length is at most this many times the peg's width. */
    private static final double LABEL_ROOM = 1.15;

    private static final double SMALLEST_FONT = 7;
    private static final double HOLE_SHARE = 0.64;
    private static final Duration LANDING = Duration.millis(130);
    private static final double LANDING_SCALE = 1.25;

    private final PegContext pegs;
    private final Region hole = Controls.styled(new Region(), "hole");
    private final Region body = new Region();
    private final Text label = new Text();

    /** Held here, so that the shared property can let go of a peg that has left the window. */
    private final ChangeListener<Number> onPointed = (property, old, colour) -> light();

    private Face face;
    private PegSize size;

    public Peg(PegContext pegs, Face face, PegSize size) {
        this.pegs = pegs;
        this.face = face;
        this.size = size;
        getStyleClass().add("peg");
        label.setTextOrigin(VPos.CENTER);
        getChildren().addAll(hole, body, label);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setOnMouseEntered(event -> pegs.pointed.set(face().colour()));
        setOnMouseExited(event -> pegs.pointed.set(PegContext.NONE));
        pegs.pointed.addListener(new WeakChangeListener<>(onPointed));
        draw();
    }

    public Face face() {
        return face;
    }

    PegSize size() {
        return size;
    }

    public void show(Face shown, PegSize newSize) {
        if (!shown.equals(face) || !newSize.equals(size)) {
            face = shown;
            size = newSize;
            draw();
        }
    }

    void showCursor(boolean shown) {
        pseudoClassStateChanged(CURSOR, shown);
    }

    /** A brief drop into the hole, unless motion is off. */
    void land(Duration delay) {
        if (pegs.motion.get() && face.isPeg()) {
            ScaleTransition drop = new ScaleTransition(LANDING, this);
            drop.setDelay(delay);
            drop.setFromX(LANDING_SCALE);
            drop.setFromY(LANDING_SCALE);
            drop.setToX(1);
            drop.setToY(1);
            drop.play();
        }
    }

    @Override
    protected void layoutChildren() {
        double across = 2 * Math.rint(getHeight() * HOLE_SHARE / 2) + getHeight() % 2;
        hole.resizeRelocate(Math.rint((getWidth() - across) / 2), (getHeight() - across) / 2, across, across);
        body.resizeRelocate(0, 0, getWidth(), getHeight());
        label.setX((getWidth() - label.getLayoutBounds().getWidth()) / 2);
        label.setY(getHeight() / 2);
    }

    private void draw() {
        setMinSize(size.width(), size.height());
        setPrefSize(size.width(), size.height());
        setMaxSize(size.width(), size.height());
        write(face.label());
        body.setVisible(face.isPeg());
        hole.setVisible(face.equals(Face.EMPTY));
        label.setFill(Color.WHITE);
        if (face.isPeg()) {
            PegPaint paint = PegPaint.of(face);
            body.setBackground(paint.background(size.height()));
            label.setFill(paint.ink());
        }
        pseudoClassStateChanged(COVERED, face.equals(Face.HIDDEN));
        setAccessibleText(face.name());
        light();
    }

    /** A label that would need too small a font is cut short, though never a number. */
    private void write(String text) {
        double room = size.width() * LABEL_ROOM;
        int most = Math.max(FONT_SHARE.length, (int) (room / SMALLEST_FONT));
        int length = Math.min(text.codePointCount(0, text.length()), most);
        double share = FONT_SHARE[Math.max(0, Math.min(length, FONT_SHARE.length) - 1)];
        label.setText(text.substring(0, text.offsetByCodePoints(0, length)));
        label.setFont(Font.font(null, FontWeight.BOLD, Math.rint(Math.min(size.height() * share, room / length))));
    }

    private void light() {
        pseudoClassStateChanged(LIT, face.isPeg() && face.colour() == pegs.pointed.get());
    }
}
