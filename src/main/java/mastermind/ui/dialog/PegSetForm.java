package mastermind.ui.dialog;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import mastermind.presenter.setup.PegSetPresenter;
import mastermind.presenter.setup.SetDraft;
import mastermind.presenter.state.Choice;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.PegPaint;
import mastermind.ui.parts.PegStrip;
import mastermind.ui.parts.Spoken;
import mastermind.wording.Words;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Makes and changes a peg set. It is checked as it is typed. */
final class PegSetForm extends VBox {
    private final PegSetPresenter presenter;
    private final PegContext context;
    private final ComboBox<Choice<SetDraft>> sets = new ComboBox<>();
    private final TextField title = new TextField();
    private final RadioButton blackKeys = new RadioButton(Words.text("set.blackKeys"));
    private final RadioButton redKeys = new RadioButton(Words.text("set.redKeys"));
    private final VBox lines = Controls.styled(new VBox(), "peg-lines");
    private final ScrollPane scroll = new ScrollPane(lines);
    private final Label error = Controls.paragraph("", "error");
    private final Button delete = Controls.button("set-delete", Words.text("set.delete"));
    private final List<SetDraft.Peg> pegs = new ArrayList<>();
    private String stored = "";

    PegSetForm(PegSetPresenter presenter, PegContext context) {
        this.presenter = presenter;
        this.context = context;
        getStyleClass().addAll("column", "peg-set");
        sets.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable Choice<SetDraft> choice) {
                return choice == null ? "" : choice.label();
            }

            @Override
            public Choice<SetDraft> fromString(String label) {
                throw new UnsupportedOperationException("the list is not typed in");
            }
        });
        sets.setMaxWidth(Double.MAX_VALUE);
        sets.valueProperty()
                .addListener((property, old, choice) ->
                        Optional.ofNullable(choice).ifPresent(chosen -> load(chosen.value())));
        delete.setMinWidth(USE_PREF_SIZE);
        delete.setOnAction(event -> {
            presenter.delete(value());
            offerSets();
        });
        new ToggleGroup().getToggles().addAll(blackKeys, redKeys);
        redKeys.setId("set-red-keys");
        title.textProperty().addListener((property, old, text) -> check());
        Form form = new Form();
        form.addField("set-choice", "set.edit", sets);
        form.addField("set-title", "set.name", title);
        form.add(delete, 2, 0);
        form.addBelow(Controls.flow(blackKeys, redKeys));
        scroll.setFitToWidth(true);
        setVgrow(scroll, Priority.ALWAYS);
        error.setId("set-error");
        getChildren()
                .addAll(
                        form,
                        scroll,
                        Controls.line(
                                Controls.small(Controls.button("set-add", Words.text("set.add"), this::add)), error));
        offerSets();
    }

    SetDraft value() {
        return new SetDraft(stored, title.getText(), pegs, redKeys.isSelected());
    }

    boolean isChanged() {
        return !value().equals(sets.getValue().value());
    }

    ObservableValue<Boolean> invalid() {
        return error.textProperty().isNotEmpty();
    }

    private void offerSets() {
        List<Choice<SetDraft>> drafts = presenter.drafts();
        sets.getItems().setAll(drafts);
        sets.setValue(drafts.stream().filter(Choice::selected).findFirst().orElse(drafts.get(0)));
    }

    private void load(SetDraft draft) {
        stored = draft.stored();
        pegs.clear();
        pegs.addAll(draft.pegs());
        title.setText(draft.title());
        (draft.redKeys() ? redKeys : blackKeys).setSelected(true);
        delete.setDisable(stored.isEmpty());
        drawLines();
    }

    private void add() {
        pegs.add(value().another());
        drawLines();
        scroll.applyCss();
        scroll.layout();
        scroll.setVvalue(1);
        lookup("#peg-name-" + pegs.size()).requestFocus();
    }

    private void drawLines() {
        lines.getChildren()
                .setAll(IntStream.range(0, pegs.size()).mapToObj(this::line).toList());
        check();
    }

    private Node line(int at) {
        PegStrip preview = PegStrip.inText(context, List.of());
        TextField name = new TextField(pegs.get(at).name());
        ColorPicker paint = Controls.styled(new ColorPicker(), ColorPicker.STYLE_CLASS_BUTTON);
        CheckBox hole = new CheckBox(Words.text("set.hole"));
        Consumer<SetDraft.Peg> change = peg -> {
            pegs.set(at, peg);
            preview.show(List.of(peg.face(at)));
            paint.setValue(PegPaint.colour(peg.paint()));
            paint.setDisable(peg.hole());
            hole.setSelected(peg.hole());
            check();
        };
        change.accept(pegs.get(at));
        name.setId("peg-name-" + (at + 1));
        name.textProperty()
                .addListener((property, old, text) -> change.accept(pegs.get(at).renamed(text)));
        paint.valueProperty()
                .addListener((property, old, colour) -> change.accept(new SetDraft.Peg(
                        name.getText(), PegPaint.paint(colour), pegs.get(at).hole())));
        hole.setOnAction(event ->
                change.accept(new SetDraft.Peg(name.getText(), pegs.get(at).paint(), hole.isSelected())));

        Button up = Controls.iconic(
                Controls.button("peg-up-" + (at + 1), "", () -> Collections.swap(pegs, at, at - 1), this::drawLines),
                Feather.ARROW_UP,
                Words.text("set.up"));
        Button remove = Controls.iconic(
                Controls.button("peg-remove-" + (at + 1), "", () -> pegs.remove(at), this::drawLines),
                Feather.X,
                Words.text("set.remove"));
        up.setDisable(at == 0);
        Stream.of(preview, paint, hole).forEach(part -> part.setMinWidth(USE_PREF_SIZE));
        HBox.setHgrow(name, Priority.ALWAYS);
        return Controls.line(
                preview,
                name,
                paint,
                hole,
                Controls.styled(up, "flat"),
                Controls.styled(remove, "flat"),
                Spoken.nameOf(name, Words.text("set.pegName", at + 1)),
                Spoken.nameOf(paint, Words.text("set.pegPaint", at + 1)));
    }

    private void check() {
        error.setText(presenter.problem(value()));
    }
}
