package mastermind.ui.dialog;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import mastermind.presenter.state.Choice;
import mastermind.wording.Words;

/** Labelled fields in two columns. */
final class Form extends GridPane {
    Form() {
        getStyleClass().add("form");
        ColumnConstraints labels = new ColumnConstraints();
        labels.setMinWidth(USE_PREF_SIZE);
        ColumnConstraints fields = new ColumnConstraints();
        fields.setHgrow(Priority.ALWAYS);
        getColumnConstraints().addAll(labels, fields);
    }

    void addField(String id, String labelKey, Control field) {
        Label label = new Label(Words.text(labelKey));
        label.setLabelFor(field);
        field.setId(id);
        addRow(getRowCount(), label, field);
    }

    /** Goes under the last field. */
    void addBelow(Node node) {
        add(node, 1, getRowCount());
    }

    static <T> ChoiceBox<Choice<T>> box(List<Choice<T>> choices) {
        ChoiceBox<Choice<T>> box = new ChoiceBox<>();
        box.getItems().setAll(choices);
        box.setMaxWidth(Double.MAX_VALUE);
        choices.stream().filter(Choice::selected).forEach(box::setValue);
        return box;
    }
}
