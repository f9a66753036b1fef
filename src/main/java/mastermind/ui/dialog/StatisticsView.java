package mastermind.ui.dialog;

import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import mastermind.presenter.setup.StatisticsPresenter;
import mastermind.ui.parts.Controls;
import mastermind.wording.Words;

/** A card for each board and code-maker, with its figures and a histogram of the guesses that its wins took. */
final class StatisticsView extends VBox {
    private static final double LONGEST_BAR = 360;

    StatisticsView(List<StatisticsPresenter.Group> groups) {
        setId("statistics");
        getStyleClass().add("cards");
        if (groups.isEmpty()) {
            getChildren().add(Controls.paragraph(Words.text("statistics.none")));
        }
        groups.stream().filter(group -> !group.aided()).forEach(this::addCard);
        if (groups.stream().anyMatch(StatisticsPresenter.Group::aided)) {
            getChildren()
                    .add(new VBox(
                            Controls.label(Words.text("statistics.apart"), "heading"),
                            Controls.paragraph(Words.text("statistics.aided"), "muted")));
        }
        groups.stream().filter(StatisticsPresenter.Group::aided).forEach(this::addCard);
    }

    private void addCard(StatisticsPresenter.Group group) {
        HBox figures = Controls.styled(new HBox(), "figures");
        group.figures()
                .forEach(figure -> figures.getChildren()
                        .add(new VBox(
                                Controls.label(figure.value(), "figure"), Controls.label(figure.caption(), "muted"))));
        VBox card =
                Controls.column(Controls.paragraph(group.title(), "heading"), figures, histogram(group.histogram()));
        getChildren().add(Controls.styled(card, "card"));
    }

    private static Node histogram(Map<Integer, Integer> winsByGuesses) {
        int most = winsByGuesses.values().stream().max(Integer::compare).orElse(1);
        GridPane histogram = Controls.styled(new GridPane(), "histogram");
        winsByGuesses.forEach((guesses, wins) -> {
            Region bar = Controls.styled(new Region(), "bar");
            bar.setPrefWidth(LONGEST_BAR * wins / most);
            histogram.addRow(
                    histogram.getRowCount(),
                    Controls.label(Words.text("statistics.guesses", guesses), "muted"),
                    Controls.line(bar, new Label(String.valueOf(wins))));
        });
        Controls.showIf(histogram, !winsByGuesses.isEmpty());
        return histogram;
    }
}
