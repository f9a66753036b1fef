package mastermind.ui.dialog;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import mastermind.presenter.files.ImportPresenter;
import mastermind.presenter.files.ImportState;
import mastermind.presenter.state.Choice;
import mastermind.rules.Rules;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;
import mastermind.wording.Words;

/** This view shows what must be asked about a pasted text: what its words mean, which reading is meant, and what becomes of a doubtful line. */
final class QuestionsView extends VBox {
    private static final int MOST_LINES_SHOWN = 10;

    private final ImportPresenter presenter;
    private final PegContext pegs;
    private final Consumer<ImportState.DoubtfulLine> onMend;
    private final GridPane grid = Controls.styled(new GridPane(), "wordings");
    private final VBox wordings = Controls.column(Controls.label(Words.text("import.whatDoTheyMean"), "heading"), grid);
    private final VBox others = Controls.column();
    private final List<WordingView> views = new ArrayList<>();

    /** The rows are built again only when these change, so that nothing moves under the pointer while they are answered. */
    private List<?> builtFor = List.of();

    /** {@code onMend} hears the line that the player wants to mend, or whose rule is to be set. */
    QuestionsView(ImportPresenter presenter, PegContext pegs, Consumer<ImportState.DoubtfulLine> onMend) {
        this.presenter = presenter;
        this.pegs = pegs;
        this.onMend = onMend;
        getStyleClass().addAll("column", "questions");
        ColumnConstraints words = new ColumnConstraints();
        words.setHgrow(Priority.ALWAYS);
        grid.getColumnConstraints().addAll(new ColumnConstraints(), words);
        getChildren().addAll(wordings, others);
    }

    void show(ImportState state) {
        Controls.showIf(wordings, !state.wordings().isEmpty());
        state.preview().ifPresent(preview -> showWordings(state.wordings(), preview.rules()));
        others.getChildren().clear();
        if (!state.readings().isEmpty()) {
            others.getChildren().add(Controls.label(Words.text("import.whichIsMeant"), "heading"));
        }
        for (Choice<Integer> reading : state.readings()) {
            others.getChildren()
                    .add(Controls.styled(
                            Controls.button(
                                    "reading-" + others.getChildren().size(),
                                    reading.label(),
                                    () -> presenter.choose(reading.value())),
                            "reading"));
        }
        state.lines().stream()
                .limit(MOST_LINES_SHOWN)
                .forEach(line -> others.getChildren()
                        .addAll(
                                line.mayBeARule()
                                        ? Controls.label(Words.text("import.mayBeARule"), "heading")
                                        : reason(line),
                                card(line)));
    }

    private void showWordings(List<ImportState.Wording> all, Rules rules) {
        List<?> wanted = List.of(
                rules.pegs(),
                rules.feedback(),
                all.stream()
                        .map(wording -> List.of(wording.words(), wording.guesses()))
                        .toList());
        if (!wanted.equals(builtFor)) {
            builtFor = wanted;
            views.clear();
            grid.getChildren().clear();
            List<String> titles = WordingView.titles(rules);
            titles.forEach(title -> grid.add(Controls.label(title, "muted"), 2 + titles.indexOf(title), 0));
            all.forEach(wording -> views.add(new WordingView(
                    grid, views.size() + 1, wording, rules, pegs, score -> presenter.score(wording.words(), score))));
        }
        for (int at = 0; at < all.size(); at++) {
            views.get(at).show(all.get(at).score());
        }
    }

    private static Label reason(ImportState.DoubtfulLine line) {
        Label reason = Controls.paragraph(line.reason(), "error");
        reason.setId("import-error");
        return reason;
    }

    private Node card(ImportState.DoubtfulLine line) {
        Label written = Controls.paragraph(line.written());
        written.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(written, Priority.ALWAYS);
        Button mend = Controls.button(
                "mend-" + line.number(),
                Words.text(line.mayBeARule() ? "import.setTheRules" : "import.mend"),
                () -> onMend.accept(line));
        Button leaveOut = Controls.button(
                "leave-out-" + line.number(), Words.text("import.leaveOut"), () -> presenter.leaveOut(line.written()));
        List.of(mend, leaveOut).forEach(button -> button.setMinWidth(USE_PREF_SIZE));
        HBox card = Controls.styled(Controls.line(written, mend, leaveOut), "doubtful-line");
        Controls.showIf(card, !line.written().isEmpty());
        return card;
    }
}
