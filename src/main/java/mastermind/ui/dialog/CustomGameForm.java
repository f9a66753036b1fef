package mastermind.ui.dialog;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import mastermind.game.Maker;
import mastermind.presenter.setup.CustomGame;
import mastermind.presenter.state.Choice;
import mastermind.rules.FeedbackKind;
import mastermind.ui.parts.Controls;
import mastermind.wording.Vocabulary;
import mastermind.wording.Words;
import org.controlsfx.validation.ValidationResult;
import org.controlsfx.validation.ValidationSupport;
import org.controlsfx.validation.decoration.StyleClassValidationDecoration;

/** Any board within the limits; and for Break a code, the maker, the row limit and the seed. It is checked as it is typed. */
final class CustomGameForm extends VBox {
    private final ChoiceBox<Choice<FeedbackKind>> feedback;
    private final ChoiceBox<Choice<Maker>> maker;
    private final TextField pegs;
    private final TextField colours;
    private final TextField rowLimit;
    private final TextField seed = new TextField();
    private final CheckBox repeats = new CheckBox(Words.text("custom.repeats"));
    private final ValidationSupport validation = new ValidationSupport();

    CustomGameForm(CustomGame first, Vocabulary words) {
        getStyleClass().addAll("column", "custom-game");
        feedback = box(first.feedbacks(words));
        maker = box(first.makers());
        pegs = new TextField(first.pegs());
        colours = new TextField(first.colours());
        rowLimit = new TextField(first.rowLimit());
        repeats.setId("custom-repeats");
        repeats.setSelected(first.repeats());
        Form form = new Form();
        form.addField("custom-pegs", "custom.pegs", pegs);
        form.addField("custom-colours", "custom.colours", colours);
        form.addBelow(Controls.label(Words.text("custom.coloursTip"), "muted"));
        form.addBelow(repeats);
        form.addField("custom-feedback", "custom.feedback", feedback);
        if (first.maker().isPresent()) {
            form.addField("custom-maker", "custom.maker", maker);
            rowLimit.setPromptText(Words.text("custom.usualLimit"));
            seed.setPromptText(Words.text("custom.randomSeed"));
            form.addField("custom-limit", "custom.limit", rowLimit);
            form.addField("custom-seed", "custom.seed", seed);
            form.addBelow(Controls.label(Words.text("custom.apart"), "muted"));
        }
        Label error = Controls.label("", "error");
        error.setId("custom-error");
        error.setWrapText(true);
        getChildren().addAll(form, error);

        validation.setValidationDecorator(new StyleClassValidationDecoration("invalid", "invalid"));
        Map.of(
                        CustomGame.Field.PEGS,
                        pegs,
                        CustomGame.Field.COLOURS,
                        colours,
                        CustomGame.Field.ROW_LIMIT,
                        rowLimit,
                        CustomGame.Field.SEED,
                        seed)
                .forEach(this::check);
        // The colours are too few, or not, by what the other fields say.
        Stream.of(pegs.textProperty(), repeats.selectedProperty())
                .forEach(property -> property.addListener((changed, old, value) -> validation.revalidate(colours)));
        error.textProperty()
                .bind(validation
                        .validationResultProperty()
                        .map(result ->
                                value().problems().values().stream().findFirst().orElse("")));
    }

    CustomGame value() {
        return new CustomGame(
                pegs.getText(),
                colours.getText(),
                repeats.isSelected(),
                feedback.getValue().value(),
                Optional.ofNullable(maker.getValue()).map(Choice::value),
                rowLimit.getText(),
                seed.getText());
    }

    ObservableValue<Boolean> invalid() {
        return validation.invalidProperty().orElse(false);
    }

    void focusFirst() {
        pegs.requestFocus();
    }

    private void check(CustomGame.Field field, TextField control) {
        validation.registerValidator(control, false, (checked, text) -> {
            String problem = value().problems().getOrDefault(field, "");
            return ValidationResult.fromErrorIf(checked, problem, !problem.isEmpty());
        });
    }

    private static <T> ChoiceBox<Choice<T>> box(List<Choice<T>> choices) {
        ChoiceBox<Choice<T>> box = new ChoiceBox<>();
        box.getItems().setAll(choices);
        box.setMaxWidth(Double.MAX_VALUE);
        choices.stream().filter(Choice::selected).forEach(box::setValue);
        return box;
    }
}
