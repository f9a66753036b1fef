package mastermind.ui.dialog;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import mastermind.game.Maker;
import mastermind.presenter.setup.CustomGame;
import mastermind.presenter.setup.ScoringChoice;
import mastermind.presenter.state.Choice;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Repeats;
import mastermind.rules.Scoring;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.ScoringMenu;
import mastermind.wording.Vocabulary;
import mastermind.wording.Words;
import org.controlsfx.validation.ValidationResult;
import org.controlsfx.validation.ValidationSupport;
import org.controlsfx.validation.decoration.StyleClassValidationDecoration;

/**
 * Any board within the limits, and in Play the maker. The rare rules, the row limit and the seed are folded away. It is
 * checked as it is typed.
 */
final class CustomGameForm extends VBox {
    private final ChoiceBox<Choice<FeedbackKind>> feedback;
    private final ChoiceBox<Choice<Maker>> maker;
    private final TextField slots;
    private final TextField colours;
    private final TextField rowLimit;
    private final TextField seed = new TextField();
    private final CheckBox repeats = new CheckBox(Words.text("custom.repeats"));
    private final CheckBox guessesRepeat = new CheckBox(Words.text("custom.guessesRepeat"));
    private final CheckBox noLeadingZero = new CheckBox(Words.text("custom.noLeadingZero"));
    private final ObjectProperty<Scoring> scoring;
    private final ValidationSupport validation = new ValidationSupport();

    CustomGameForm(CustomGame first, Vocabulary words, PegContext pegs) {
        getStyleClass().addAll("column", "custom-game");
        feedback = Form.box(first.feedbacks(words));
        maker = Form.box(first.makers());
        slots = new TextField(first.pegs());
        scoring = new SimpleObjectProperty<>(first.scoring());
        colours = new TextField(first.colours());
        rowLimit = new TextField(first.rowLimit());
        repeats.setId("custom-repeats");
        repeats.setSelected(first.repeats() == Repeats.YES);
        Form form = new Form();
        form.addField("custom-pegs", "custom.pegs", slots);
        form.addField("custom-colours", "custom.colours", colours);
        form.addBelow(Controls.label(Words.text("custom.coloursTip"), "muted"));
        form.addBelow(repeats);
        form.addField("custom-feedback", "custom.feedback", feedback);
        if (first.maker().isPresent()) {
            form.addField("custom-maker", "custom.maker", maker);
        }
        BooleanProperty unfolded = new SimpleBooleanProperty(first.isUnusual());
        form.addBelow(Controls.fold("custom-more", Words.text("custom.more"), unfolded));
        Form rare = rareRules(first, words, pegs);
        Controls.showIf(rare, unfolded.get());
        unfolded.addListener((property, old, open) -> {
            Controls.showIf(rare, open);
            getScene().getWindow().sizeToScene();
        });
        Label error = Controls.label("", "error");
        error.setId("custom-error");
        error.setWrapText(true);
        getChildren().addAll(form, rare, error);

        validation.setValidationDecorator(new StyleClassValidationDecoration("invalid", "invalid"));
        Map.of(
                        CustomGame.Field.PEGS,
                        slots,
                        CustomGame.Field.COLOURS,
                        colours,
                        CustomGame.Field.ROW_LIMIT,
                        rowLimit,
                        CustomGame.Field.SEED,
                        seed)
                .forEach(this::check);
        // The colours are too few or too many, or not, by what the other fields say.
        Stream.of(
                        slots.textProperty(),
                        repeats.selectedProperty(),
                        noLeadingZero.selectedProperty(),
                        scoring,
                        feedback.valueProperty())
                .forEach(property -> property.addListener((changed, old, value) -> validation.revalidate(colours)));
        error.textProperty()
                .bind(validation
                        .validationResultProperty()
                        .map(result ->
                                value().problems().values().stream().findFirst().orElse("")));
    }

    private Form rareRules(CustomGame first, Vocabulary words, PegContext pegs) {
        Form form = new Form();
        MenuButton scorings = new MenuButton();
        scorings.setMaxWidth(Double.MAX_VALUE);
        // A menu button keeps Escape for itself even while it is shut, and the dialog would stay open.
        scorings.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE && !scorings.isShowing()) {
                form.fireEvent(event.copyFor(form, form));
            }
        });
        Runnable offer = () -> {
            scorings.getItems()
                    .setAll(ScoringMenu.items(
                            ScoringChoice.all(scoring.get(), feedback.getValue().value() == FeedbackKind.SLOTS, words),
                            pegs,
                            scoring::set));
            scorings.setText(ScoringChoice.label(scoring.get(), words));
        };
        Stream.of(scoring, feedback.valueProperty())
                .forEach(property -> property.addListener((changed, old, value) -> offer.run()));
        offer.run();
        form.addField("custom-scoring", "custom.scoring", scorings);
        guessesRepeat.setId("custom-guesses-repeat");
        guessesRepeat.setSelected(first.repeats() == Repeats.GUESSES);
        guessesRepeat
                .selectedProperty()
                .addListener((property, old, chosen) -> repeats.setSelected(repeats.isSelected() && !chosen));
        repeats.selectedProperty()
                .addListener(
                        (property, old, chosen) -> guessesRepeat.setSelected(guessesRepeat.isSelected() && !chosen));
        noLeadingZero.setId("custom-no-leading-zero");
        noLeadingZero.setSelected(!first.leadingZero());
        form.addBelow(guessesRepeat);
        form.addBelow(noLeadingZero);
        rowLimit.setPromptText(Words.text(first.maker().isPresent() ? "custom.usualLimit" : "tries.none"));
        form.addField("custom-limit", "custom.limit", rowLimit);
        if (first.maker().isPresent()) {
            seed.setPromptText(Words.text("custom.randomSeed"));
            form.addField("custom-seed", "custom.seed", seed);
            form.addBelow(Controls.label(Words.text("custom.apart"), "muted"));
        }
        return form;
    }

    CustomGame value() {
        return new CustomGame(
                slots.getText(),
                colours.getText(),
                repeats.isSelected() ? Repeats.YES : guessesRepeat.isSelected() ? Repeats.GUESSES : Repeats.NO,
                !noLeadingZero.isSelected(),
                scoring.get(),
                feedback.getValue().value(),
                Optional.ofNullable(maker.getValue()).map(Choice::value),
                rowLimit.getText(),
                seed.getText());
    }

    ObservableValue<Boolean> invalid() {
        return validation.invalidProperty().orElse(false);
    }

    void focusFirst() {
        slots.requestFocus();
    }

    private void check(CustomGame.Field field, TextField control) {
        validation.registerValidator(control, false, (checked, text) -> {
            String problem = value().problems().getOrDefault(field, "");
            return ValidationResult.fromErrorIf(checked, problem, !problem.isEmpty());
        });
    }
}
