package mastermind.ui.dialog;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Spinner;
import javafx.scene.control.SpinnerValueFactory;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import mastermind.presenter.files.ImportPresenter;
import mastermind.presenter.files.ImportState;
import mastermind.ui.board.RowsPreview;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.Spoken;
import mastermind.wording.Words;

/** This form shows what was understood of a text, as pegs, or else the questions about it. The text and the rules can be unfolded and changed. */
final class ImportForm extends VBox {
    private static final int MOST_LINES_SHOWN = 6;

    private final ImportPresenter presenter;
    private final Label summary = Controls.paragraph("", "strong");
    private final Label notes = Controls.paragraph("", "muted");
    private final Label leftOut = Controls.paragraph("", "muted");
    private final Label questionsLeft = Controls.label("", "muted");
    private final Label contradiction = Controls.paragraph(Words.text("import.contradicts"), "error");
    private final BooleanProperty editing = new SimpleBooleanProperty();
    private final BooleanProperty settingRules = new SimpleBooleanProperty();
    private final BooleanProperty showingLeftOut = new SimpleBooleanProperty();
    private final Button change = Controls.fold("change-rules", Words.text("import.change"), settingRules);
    private final Button leftOutFold = Controls.fold("left-out", "", showingLeftOut);
    private final RowsPreview rows;
    private final QuestionsView questions;
    private final ScrollPane asked;
    private final MarkedTextArea text;
    private final TextField colours = new TextField();
    private final CheckBox repeats = new CheckBox(Words.text("custom.repeats"));
    private final Spinner<Integer> position = new Spinner<>(1, 1, 1);
    private final Label positions = Controls.label("", "muted");
    private final Form positionForm = new Form();

    /** This is the line whose rule is being set. It is deleted once the player has changed a rule and is done. */
    private String ruleLine = "";

    private boolean ruleChanged;

    /** While the form is being brought into step with the presenter, its fields report nothing. */
    private boolean showing;

    ImportForm(ImportPresenter presenter, PegContext pegs, ImportState first) {
        this.presenter = presenter;
        getStyleClass().addAll("column", "import");
        setPrefSize(860, 500);
        rows = new RowsPreview(pegs);
        text = new MarkedTextArea(first.text().orElse(""));
        questions = new QuestionsView(presenter, pegs, this::mend);
        asked = new ScrollPane(questions);
        asked.setFitToWidth(true);
        Button edit = Controls.fold("edit-text", Words.text("import.edit"), editing);
        Controls.showIf(edit, first.text().isPresent());
        summary.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(summary, Priority.ALWAYS);
        unfoldsWith(leftOut, showingLeftOut);
        questionsLeft.setId("questions-left");
        getChildren()
                .addAll(
                        Controls.line(summary, change, edit),
                        middle(),
                        rulesForm(),
                        contradiction,
                        notes,
                        Controls.line(questionsLeft, leftOutFold),
                        leftOut,
                        positionForm());
        editing.set(first.text().isPresent()
                && first.wordings().isEmpty()
                && first.lines().stream().anyMatch(line -> !line.mayBeARule()));
    }

    private Node rulesForm() {
        Form form = new Form();
        form.addField("import-colours", "custom.colours", colours);
        HBox.setHgrow(form, Priority.ALWAYS);
        repeats.setId("import-repeats");
        onChange(colours.textProperty(), presenter::setColours);
        onChange(repeats.selectedProperty(), presenter::setRepeats);
        List.of(colours.textProperty(), repeats.selectedProperty())
                .forEach(field -> onChange(field, any -> ruleChanged = true));
        Button done = Controls.button("rules-done", Words.text("import.done"), () -> {
            settingRules.set(false);
            if (ruleChanged && !ruleLine.isEmpty()) {
                presenter.leaveOut(ruleLine);
            }
            ruleLine = "";
        });
        return unfoldsWith(Controls.line(form, repeats, done), settingRules);
    }

    private Node middle() {
        text.area.setId("import-text");
        onChange(text.area.textProperty(), presenter::edit);
        HBox middle = Controls.styled(
                new HBox(unfoldsWith(text, editing), rows, asked, Spoken.nameOf(text.area, Words.text("import.text"))),
                "cards");
        text.prefWidthProperty().bind(middle.widthProperty().multiply(0.42));
        text.minWidthProperty().bind(text.prefWidthProperty());
        List.of(rows, asked).forEach(part -> HBox.setHgrow(part, Priority.ALWAYS));
        middle.setMinHeight(0);
        middle.setPrefHeight(0);
        setVgrow(middle, Priority.ALWAYS);
        return middle;
    }

    private Node positionForm() {
        position.setEditable(true);
        position.getEditor()
                .setTextFormatter(
                        new TextFormatter<>(typed -> typed.getControlNewText().matches("\\d{0,9}") ? typed : null));
        positionForm.addField("import-position", "import.position", position);
        positionForm.addBelow(positions);
        onChange(
                position.getEditor().textProperty(),
                number -> presenter.choosePosition(Integer.parseInt("0" + number)));
        Controls.showIf(positionForm, false);
        return positionForm;
    }

    void show(ImportState state) {
        showing = true;
        boolean asks = state.questionsLeft() > 0 || !state.wordings().isEmpty();
        summary.setText(state.preview().map(ImportState.Preview::board).orElse(Words.text("import.unread")));
        Controls.showIf(rows, !asks);
        Controls.showIf(asked, asks);
        questions.show(state);
        Controls.say(questionsLeft, asks ? Words.text("import.questionsLeft", state.questionsLeft()) : "");
        Controls.showIf(contradiction, state.contradicts());
        state.text().ifPresent(text::show);
        text.mark(state.lines().stream().map(ImportState.DoubtfulLine::number).toList());
        text.area.setAccessibleHelp(
                state.lines().stream().map(ImportState.DoubtfulLine::reason).collect(Collectors.joining(" ")));
        List<String> skipped = state.preview().map(ImportState.Preview::leftOut).orElse(List.of());
        leftOutFold.setText(Words.text("import.leftOut", skipped.size()));
        leftOut.setText(String.join("\n", skipped.subList(0, Math.min(skipped.size(), MOST_LINES_SHOWN))));
        Controls.showIf(leftOutFold, !skipped.isEmpty());
        Controls.showIf(change, state.text().isPresent());
        Controls.say(
                notes,
                String.join(
                        "\n", state.preview().map(ImportState.Preview::notes).orElse(List.of())));
        state.preview().ifPresent(this::show);
        showing = false;
    }

    /** Where the text has opened for a line to be mended, the caret goes there. */
    void focusBadLine(ImportState state) {
        state.lines().stream()
                .filter(line -> editing.get() && !line.mayBeARule())
                .findFirst()
                .ifPresent(this::mend);
    }

    private void show(ImportState.Preview preview) {
        rows.show(preview.rules().pegs(), preview.rows());
        if (!colours.isFocused()) {
            colours.setText(preview.colours());
        }
        repeats.setSelected(preview.rules().secretRepeats());
        ((SpinnerValueFactory.IntegerSpinnerValueFactory) position.getValueFactory()).setMax(preview.positions());
        positions.setText(Words.text("import.positions", preview.positions()));
        Controls.showIf(positionForm, preview.positions() > 1);
    }

    private static Node unfoldsWith(Node part, BooleanProperty open) {
        part.visibleProperty().bind(open);
        part.managedProperty().bind(open);
        return part;
    }

    private <T> void onChange(ObservableValue<T> field, Consumer<T> report) {
        field.addListener((property, old, value) -> {
            if (!showing) {
                report.accept(value);
            }
        });
    }

    /** Opens the rules for a line that may state one, and the text for any other. */
    private void mend(ImportState.DoubtfulLine line) {
        if (line.mayBeARule()) {
            ruleLine = line.written();
            ruleChanged = false;
            settingRules.set(true);
            colours.requestFocus();
        } else {
            editing.set(true);
            text.moveCaretTo(line.number());
        }
    }
}
