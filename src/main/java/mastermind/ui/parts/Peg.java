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
    /** The font's size as a share of the peg's, by the length of the label. */
    private static final double[] FONT_SHARE = {0.46, 0.46, 0.42, 0.33, 0.27, 0.23, 0.21};

    private static final double HOLE_MARGIN = 0.17;

    private final Pegs pegs;
    private final Region hole = Controls.styled(new Region(), "hole");
    private final Region body = new Region();
    private final Text label = new Text();
    /** Held here, so that the shared property can let go of a peg that has left the window. */
    private final ChangeListener<Number> onPointed = (property, old, colour) -> light();

    private Face face = Face.EMPTY;
    private double size;

    public Peg(Pegs pegs, Face first, double size) {
        this.pegs = pegs;
        getStyleClass().add("peg");
        label.setTextOrigin(VPos.CENTER);
        getChildren().addAll(hole, body, label);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setOnMouseEntered(event -> pegs.pointed.set(face.colour()));
        setOnMouseExited(event -> pegs.pointed.set(Pegs.NONE));
        pegs.pointed.addListener(new WeakChangeListener<>(onPointed));
        show(first, size);
    }

    public Face face() {
        return face;
    }

    public void show(Face shown, double newSize) {
        if (shown.equals(face) && newSize == size) {
            return;
        }
        face = shown;
        size = newSize;
        setMinSize(size, size);
        setPrefSize(size, size);
        setMaxSize(size, size);
        int length = Math.min(face.label().codePointCount(0, face.label().length()), FONT_SHARE.length - 1);
        label.setText(face.label().substring(0, face.label().offsetByCodePoints(0, length)));
        label.setFont(Font.font(null, FontWeight.BOLD, Math.rint(size * FONT_SHARE[length])));
        body.setVisible(face.isPeg());
        hole.setVisible(face.equals(Face.EMPTY));
        label.setFill(Color.WHITE);
        if (face.isPeg()) {
            PegPaint paint = PegPaint.of(face);
            body.setBackground(paint.background(size));
            label.setFill(paint.ink());
        }
        pseudoClassStateChanged(COVERED, face.equals(Face.HIDDEN));
        setAccessibleText(face.name());
        light();
    }

    public void showCursor(boolean shown) {
        pseudoClassStateChanged(CURSOR, shown);
    }

    /** A brief drop into the hole, unless motion is off. */
    public void land() {
        if (pegs.motion.get() && face.isPeg()) {
            ScaleTransition drop = new ScaleTransition(Duration.millis(130), this);
            drop.setFromX(1.25);
            drop.setFromY(1.25);
            drop.setToX(1);
            drop.setToY(1);
            drop.play();
        }
    }

    @Override
    protected void layoutChildren() {
        double margin = Math.rint(getWidth() * HOLE_MARGIN);
        hole.resizeRelocate(margin, margin, getWidth() - 2 * margin, getHeight() - 2 * margin);
        body.resizeRelocate(0, 0, getWidth(), getHeight());
        label.setX((getWidth() - label.getLayoutBounds().getWidth()) / 2);
        label.setY(getHeight() / 2);
    }

    private void light() {
        pseudoClassStateChanged(LIT, face.isPeg() && face.colour() == pegs.pointed.get());
    }
}
