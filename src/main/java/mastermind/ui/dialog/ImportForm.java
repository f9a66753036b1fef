package mastermind.ui.dialog;

import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import mastermind.presenter.files.ImportPresenter;
import mastermind.presenter.files.ImportState;
import mastermind.ui.board.RowsPreview;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;
import mastermind.wording.Words;

/** What was understood of a text, as pegs, with each assumption open to change. */
final class ImportForm extends VBox {
    private final Label summary = Controls.label("", "heading");
    private final Label notes = Controls.paragraph("", "muted");
    private final Label error = Controls.paragraph("", "error");
    private final RowsPreview rows;

    ImportForm(ImportPresenter presenter, PegContext pegs, ImportState first) {
        getStyleClass().add("column");
        setPrefSize(640, 500);
        rows = new RowsPreview(pegs);
        TextField colours = new TextField(first.colours());
        CheckBox repeats = new CheckBox(Words.text("custom.repeats"));
        repeats.setSelected(first.repeats());
        Spinner<Integer> position = new Spinner<>(1, first.positions(), first.position());
        position.setEditable(true);
        position.getEditor()
                .setTextFormatter(
                        new TextFormatter<>(change -> change.getControlNewText().matches("\\d{0,9}") ? change : null));
        Form form = new Form();
        if (first.positions() > 1) {
            form.addField("import-position", "import.position", position);
            form.addBelow(Controls.label(Words.text("import.positions", first.positions()), "muted"));
        }
        if (first.assumed()) {
            form.addField("import-colours", "custom.colours", colours);
        }
        form.addBelow(repeats);
        Runnable revise = () -> presenter.revise(
                colours.getText(),
                repeats.isSelected(),
                Integer.parseInt("0" + position.getEditor().getText()));
        Stream.of(
                        colours.textProperty(),
                        repeats.selectedProperty(),
                        position.getEditor().textProperty())
                .forEach(property -> property.addListener((changed, old, value) -> revise.run()));

        setVgrow(rows, Priority.ALWAYS);

        getChildren().addAll(summary, rows, notes, form, error);
    }

    void show(ImportState state) {
        summary.setText(state.board());
        rows.show(state.pegs(), state.rows());
        Controls.say(notes, String.join("\n", state.notes()));
        Controls.say(error, state.error());
    }
}
