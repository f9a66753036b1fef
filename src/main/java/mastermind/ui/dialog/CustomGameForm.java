package mastermind.ui.dialog;

import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import mastermind.presenter.setup.CustomGame;
import mastermind.ui.parts.Controls;
import mastermind.wording.Words;

/** Any board within the limits; and for Break a code, the row limit and the seed. */
final class CustomGameForm extends VBox {
    private final boolean breaking;
    private final TextField pegs;
    private final TextField colours;
    private final TextField rowLimit;
    private final TextField seed = new TextField();
    private final CheckBox repeats = new CheckBox(Words.text("custom.repeats"));
    private final Label error = Controls.paragraph("", "error");

    CustomGameForm(CustomGame first) {
        getStyleClass().add("column");
        setPrefWidth(460);
        breaking = first.breaking();
        pegs = new TextField(first.pegs());
        colours = new TextField(first.colours());
        rowLimit = new TextField(first.rowLimit());
        repeats.setSelected(first.repeats());
        Form form = new Form();
        form.addField("custom-pegs", "custom.pegs", pegs);
        form.addField("custom-colours", "custom.colours", colours);
        form.addBelow(Controls.label(Words.text("custom.coloursTip"), "muted"));
        form.addBelow(repeats);
        getChildren().add(form);
        if (breaking) {
            rowLimit.setPromptText(Words.text("custom.usualLimit"));
            seed.setPromptText(Words.text("custom.randomSeed"));
            form.addField("custom-limit", "custom.limit", rowLimit);
            form.addField("custom-seed", "custom.seed", seed);
            form.addBelow(Controls.label(Words.text("custom.apart"), "muted"));
        }
        error.setId("custom-error");
        error.setPrefHeight(40);
        getChildren().add(error);
    }

    CustomGame value() {
        return new CustomGame(
                pegs.getText(), colours.getText(), repeats.isSelected(), breaking, rowLimit.getText(), seed.getText());
    }

    void showError(String text) {
        error.setText(text);
    }

    void focusFirst() {
        pegs.requestFocus();
    }
}
