package mastermind.window.parts.view;

import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.Control;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import mastermind.window.parts.Part;

/** This class draws the fields of a form. */
final class FieldViews {
    private FieldViews() {}

    static Node create(Part.Field field, Runnable onTyped) {
        Control control = Controls.named(
                switch (field.kind()) {
                    case LINE -> new TextField();
                    case LINES -> new TextArea();
                    case PAINT -> new ColorPicker();
                },
                field.id());
        Node node = control instanceof TextArea area ? new MarkedTextArea(area) : control;
        control.setAccessibleHelp(field.name());
        ObservableValue<String> value = control instanceof ColorPicker picker
                ? picker.valueProperty().map(colour -> String.valueOf(PegPaint.paint(colour)))
                : ((TextInputControl) control).textProperty();
        value.addListener((property, old, typed) -> {
            if (node.getUserData() instanceof Part.Field latest) {
                latest.onChange().accept(typed);
                onTyped.run();
            }
        });
        return node;
    }

    /**
     * Shows the field's value. The node's part is removed first, so that the change is not reported as typing. A text
     * that the player has typed is left alone, so that the caret stays where it is.
     */
    static void update(Node node, Part.Field field) {
        node.setUserData(null);
        if (node instanceof ColorPicker picker) {
            picker.setValue(PegPaint.colour(Integer.parseInt(field.value())));
        } else if (node instanceof MarkedTextArea area) {
            area.show(field.value(), field.marked());
        } else if (!((TextField) node).getText().equals(field.value())) {
            ((TextField) node).setText(field.value());
        }
    }
}
