package mastermind.ui.dialog;

import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.StringBinding;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import mastermind.game.Match;
import mastermind.game.Strength;
import mastermind.presenter.setup.MatchPresenter;
import mastermind.presenter.setup.Preset;
import mastermind.presenter.state.Choice;
import mastermind.ui.parts.Controls;
import mastermind.wording.Words;

/** The players, the number of games and the rules of a match. */
final class MatchForm extends VBox {
    private final TextField first;
    private final TextField second;
    private final ChoiceBox<Choice<Optional<Strength>>> opponent;
    private final ChoiceBox<Choice<Integer>> games;
    private final ChoiceBox<Choice<Optional<Preset>>> board;
    private final CheckBox hints = new CheckBox(Words.text("match.hints"));
    private final StringBinding problem;

    MatchForm(MatchPresenter presenter) {
        getStyleClass().addAll("column", "custom-game");
        MatchPresenter.Terms last = presenter.terms();
        first = name(last.first(), 1);
        second = name(last.second(), 2);
        opponent = Form.box(Stream.concat(
                        Stream.of(Optional.<Strength>empty()),
                        Stream.of(Strength.values()).map(Optional::of))
                .map(each -> new Choice<>(
                        each,
                        each.map(strength -> Words.text("match.computerAt", Words.of("strength.name", strength)))
                                .orElse(Words.text("match.person")),
                        each.equals(last.computer())))
                .toList());
        games = Form.box(
                IntStream.iterate(Match.PLAYERS, count -> count <= Match.MOST_GAMES, count -> count + Match.PLAYERS)
                        .mapToObj(count -> new Choice<>(count, String.valueOf(count), count == last.games()))
                        .toList());
        board = Form.box(presenter.boards());
        hints.setSelected(last.hints());
        second.disableProperty()
                .bind(opponent.valueProperty().map(chosen -> chosen.value().isPresent()));
        Form form = new Form();
        form.addField("match-first", "match.firstName", first);
        form.addField("match-opponent", "match.against", opponent);
        form.addField("match-second", "match.secondName", second);
        form.addField("match-games", "match.games", games);
        form.addField("match-board", "match.rules", board);
        form.addBelow(hints);
        problem = Bindings.createStringBinding(
                () -> value().problem(), first.textProperty(), second.textProperty(), opponent.valueProperty());
        Label error = Controls.label("", "error");
        error.textProperty().bind(problem);
        getChildren().addAll(form, Controls.label(Words.text("match.rule"), "muted"), error);
    }

    MatchPresenter.Terms value() {
        return new MatchPresenter.Terms(
                first.getText(),
                second.getText(),
                opponent.getValue().value(),
                games.getValue().value(),
                hints.isSelected(),
                board.getValue().value());
    }

    ObservableValue<Boolean> invalid() {
        return problem.isNotEmpty();
    }

    void focusFirst() {
        first.requestFocus();
    }

    private static TextField name(String text, int player) {
        TextField field = new TextField(text);
        field.setPromptText(Words.text("match.player", player));
        return field;
    }
}
