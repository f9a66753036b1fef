package mastermind.window.parts.view;

import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import org.kordamp.ikonli.feather.Feather;

/** This button takes its size from its place and not from its label, so that a new label moves nothing. */
public final class FittedButton extends Button {
    private final Label label = Controls.label("", "fitted");
    private final ShrinkToFit room = new ShrinkToFit(label);

    public FittedButton() {
        getStyleClass().add("fitted-button");
        label.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        setGraphic(room);
        setMinSize(0, 0);
        setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        layoutBoundsProperty()
                .addListener((property, old, bounds) -> room.setPrefSize(
                        bounds.getWidth() - snappedLeftInset() - snappedRightInset(), bounds.getHeight()));
    }

    /** {@code entered} adds the sign of the Enter key. Without {@code worded} the text is only spoken. */
    public void show(String text, boolean worded, boolean entered) {
        label.setText(worded ? text : "");

        if (entered != (label.getGraphic() != null)) {
            label.setGraphic(entered ? Controls.icon(Feather.CORNER_DOWN_LEFT) : null);
        }
        label.setContentDisplay(worded ? ContentDisplay.RIGHT : ContentDisplay.GRAPHIC_ONLY);
        Spoken.say(this, text);
    }
}
