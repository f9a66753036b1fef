package mastermind.ui.dialog;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import mastermind.presenter.files.ImportState;
import mastermind.rules.Feedback;
import mastermind.rules.Rules;
import mastermind.rules.Score;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.PegStrip;
import mastermind.ui.parts.Spoken;
import mastermind.wording.Words;

/** This view shows one wording of a pasted text, beside its guesses, with a button for each count that it may mean. */
final class WordingView {
    private final List<List<ToggleButton>> counts = new ArrayList<>();
    private final Rules rules;
    private final Consumer<Feedback> onScore;
    private final Label words;

    /** Adds its parts to a row of the grid. Under a rule of one count it has one row of buttons, and otherwise two. */
    WordingView(
            GridPane grid,
            int row,
            ImportState.Wording wording,
            Rules rules,
            PegContext pegs,
            Consumer<Feedback> onScore) {
        this.rules = rules;
        this.onScore = onScore;
        FlowPane guesses = Controls.styled(Controls.flow(), "guesses");
        wording.guesses().forEach(guess -> guesses.getChildren().add(PegStrip.inText(pegs, guess)));
        words = Controls.paragraph(wording.words(), "wording");
        grid.addRow(row, guesses, words);
        for (String title : titles(rules)) {
            List<ToggleButton> buttons = new ArrayList<>();
            int column = counts.size();
            for (int count = 0; count <= rules.pegs(); count++) {
                int chosen = count;
                ToggleButton button = Controls.styled(new ToggleButton(String.valueOf(count)), "count");
                button.setId("means-" + row + "-" + (column + 1) + "-" + count);
                button.setOnAction(event -> choose(column, chosen));
                Spoken.say(button, Words.text("import.countSpoken", wording.words(), title, count));
                buttons.add(button);
            }
            counts.add(buttons);
            grid.addRow(row, Controls.styled(Controls.line(buttons.toArray(Node[]::new)), "counts"));
        }
    }

    static List<String> titles(Rules rules) {
        return switch (rules.feedback()) {
            case BLACK -> List.of(Words.text("import.inPlace"));
            case TOTAL -> List.of(Words.text("import.inAll"));
            default -> List.of(Words.text("import.inPlace"), Words.text("import.misplaced"));
        };
    }

    void show(Optional<Feedback> score) {
        Controls.mark(words, "open", score.isEmpty());
        select(0, score.map(Feedback::firstCount).orElse(-1));
        select(1, score.map(Feedback::white).orElse(-1));
    }

    /** One click is a whole answer: the other count is 0 until it is chosen, and gives way where both would pass the pegs. */
    private void choose(int column, int count) {
        int other = counts.size() == 1
                ? 0
                : IntStream.rangeClosed(0, rules.pegs() - count)
                        .filter(at -> counts.get(1 - column).get(at).isSelected())
                        .findAny()
                        .orElse(0);
        Feedback score = rules.feedback().of(column == 0 ? new Score(count, other) : new Score(other, count));
        show(Optional.of(score));
        onScore.accept(score);
    }

    private void select(int column, int count) {
        for (int at = 0; column < counts.size() && at <= rules.pegs(); at++) {
            counts.get(column).get(at).setSelected(at == count);
        }
    }
}
