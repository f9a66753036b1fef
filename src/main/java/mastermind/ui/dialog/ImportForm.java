package mastermind.ui.dialog;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Spinner;
import javafx.scene.control.SpinnerValueFactory;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import mastermind.presenter.files.ImportPresenter;
import mastermind.presenter.files.ImportState;
import mastermind.presenter.state.Choice;
import mastermind.ui.board.RowsPreview;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.Spoken;
import mastermind.wording.Words;

/** What was understood of a text, as pegs, with each assumption open to change. Pasted text stands beside it, to be edited. */
final class ImportForm extends VBox {
    private static final double MESSAGE_SHARE = 0.28;

    private final Label summary = Controls.label("", "heading");
    private final Label notes = Controls.paragraph("", "muted");
    private final Label error = Controls.paragraph("", "error");
    private final ScrollPane messages = new ScrollPane(Controls.column(error, notes));
    private final FlowPane readings = Controls.flow();
    private final ImportPresenter presenter;
    private final RowsPreview rows;
    private final Optional<MarkedTextArea> text;
    private final TextField colours = new TextField();
    private final CheckBox repeats = new CheckBox(Words.text("custom.repeats"));
    private final Spinner<Integer> position = new Spinner<>(1, 1, 1);
    private final Label positions = Controls.label("", "muted");
    private final Form positionForm = new Form();
    private final Form coloursForm = new Form();

    /** While the form is being brought into step with the presenter, its fields report nothing. */
    private boolean showing;

    private boolean coloursChosen;

    ImportForm(ImportPresenter presenter, PegContext pegs, ImportState first) {
        getStyleClass().addAll("column", "import");
        rows = new RowsPreview(pegs);
        Controls.showIf(rows, false);
        this.presenter = presenter;
        text = first.text()
                .map(whole -> new MarkedTextArea(
                        whole, (line, use) -> presenter.revise(choices -> choices.withLine(line, use))));
        messages.setFitToWidth(true);
        messages.setMinHeight(USE_PREF_SIZE);
        messages.prefHeightProperty()
                .bind(Bindings.min(
                        ((Region) messages.getContent()).heightProperty().add(2),
                        heightProperty().multiply(MESSAGE_SHARE)));
        setPrefSize(text.isPresent() ? 840 : 640, 500);
        position.setEditable(true);
        position.getEditor()
                .setTextFormatter(
                        new TextFormatter<>(change -> change.getControlNewText().matches("\\d{0,9}") ? change : null));
        positionForm.addField("import-position", "import.position", position);
        positionForm.addBelow(positions);
        coloursForm.addField("import-colours", "custom.colours", colours);
        error.setId("import-error");

        onChange(colours.textProperty(), list -> {
            coloursChosen = true;
            presenter.revise(choices -> choices.withColours(list));
        });
        onChange(repeats.selectedProperty(), chosen -> presenter.revise(choices -> choices.withRepeats(chosen)));
        onChange(
                position.getEditor().textProperty(),
                number -> presenter.revise(choices -> choices.withPosition(Integer.parseInt("0" + number))));
        HBox middle = Controls.styled(new HBox(rows), "cards");
        HBox.setHgrow(rows, Priority.ALWAYS);
        text.ifPresent(box -> {
            box.area.setId("import-text");
            middle.getChildren().add(Spoken.nameOf(box.area, Words.text("import.text")));
            box.prefWidthProperty()
                    .bind(middle.widthProperty()
                            .multiply(Bindings.when(rows.visibleProperty())
                                    .then(0.52)
                                    .otherwise(1)));
            box.minWidthProperty().bind(middle.widthProperty().multiply(0.5));
            onChange(box.area.textProperty(), presenter::edit);
            middle.getChildren().add(0, box);
        });
        middle.setMinHeight(0);
        middle.setPrefHeight(0);
        setVgrow(middle, Priority.ALWAYS);
        getChildren().addAll(summary, middle, messages, readings, positionForm, Controls.line(coloursForm, repeats));
        HBox.setHgrow(coloursForm, Priority.ALWAYS);
        List.of(positionForm, coloursForm, repeats).forEach(part -> Controls.showIf(part, false));
    }

    void show(ImportState state) {
        showing = true;
        summary.setText(state.preview().map(ImportState.Preview::board).orElse(Words.text("import.unread")));
        rows.setDisable(state.preview().isEmpty());
        Controls.say(
                notes,
                state.preview()
                        .map(preview -> String.join("\n", preview.notes()))
                        .orElse(text.isPresent() ? Words.text("import.linesTip") : ""));
        Controls.say(error, state.error());
        text.ifPresent(box -> {
            box.mark(state.badLines(), state.skipped());
            box.area.setAccessibleHelp(state.error());
        });
        state.preview().ifPresent(this::show);
        showReadings(state.preview().map(ImportState.Preview::readings).orElse(List.of()));
        showing = false;
    }

    void focusBadLine() {
        text.ifPresent(MarkedTextArea::moveCaretToMark);
    }

    private void show(ImportState.Preview preview) {
        Controls.showIf(rows, true);
        rows.show(preview.pegs(), preview.rows());
        if (!coloursChosen) {
            colours.setText(preview.colours());
            Controls.showIf(coloursForm, preview.assumed());
        }
        repeats.setSelected(preview.repeats());
        Controls.showIf(repeats, true);
        ((SpinnerValueFactory.IntegerSpinnerValueFactory) position.getValueFactory()).setMax(preview.positions());
        positions.setText(Words.text("import.positions", preview.positions()));
        Controls.showIf(positionForm, preview.positions() > 1);
    }

    /** The buttons stay while their labels do, and so keep the keyboard. */
    private void showReadings(List<Choice<Integer>> offered) {
        List<String> labels = offered.stream().map(Choice::label).toList();
        if (!labels.equals(readings.getUserData())) {
            readings.setUserData(labels);
            readings.getChildren().setAll(Controls.label(Words.text("import.reading")));
            for (Choice<Integer> choice : offered) {
                RadioButton button = new RadioButton(choice.label());
                button.setId("reading-" + choice.value());
                button.setOnAction(event -> presenter.revise(choices -> choices.withReading(choice.value())));
                readings.getChildren().add(button);
            }
        }
        offered.forEach(choice ->
                ((RadioButton) readings.getChildren().get(1 + choice.value())).setSelected(choice.selected()));
        Controls.showIf(readings, !offered.isEmpty());
    }

    private <T> void onChange(ObservableValue<T> field, Consumer<T> report) {
        field.addListener((property, old, value) -> {
            if (!showing) {
                report.accept(value);
            }
        });
    }
}
