package mastermind.ui.dialog;

import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import mastermind.presenter.menu.StatisticsPresenter;
import mastermind.ui.parts.Controls;
import mastermind.wording.Words;

/** A card for each board and code-maker, with a histogram of the guesses that its wins took. */
final class StatisticsView extends VBox {
    private static final double LONGEST_BAR = 340;

    StatisticsView(List<StatisticsPresenter.Group> groups) {
        setId("statistics");
        getStyleClass().add("column");
        if (groups.isEmpty()) {
            getChildren().add(Controls.paragraph(Words.text("statistics.none")));
        }
        groups.stream().filter(group -> !group.aided()).forEach(this::addCard);
        if (groups.stream().anyMatch(StatisticsPresenter.Group::aided)) {
            getChildren().add(Controls.paragraph(Words.text("statistics.aided"), "strong"));
        }
        groups.stream().filter(StatisticsPresenter.Group::aided).forEach(this::addCard);
    }

    private void addCard(StatisticsPresenter.Group group) {
        int tallest = group.histogram().values().stream().max(Integer::compare).orElse(1);
        GridPane histogram = Controls.styled(new GridPane(), "histogram");
        group.histogram().forEach((guesses, wins) -> {
            Region bar = Controls.styled(new Region(), "bar");
            bar.setPrefWidth(LONGEST_BAR * wins / tallest);
            histogram.addRow(
                    histogram.getRowCount(),
                    Controls.label(Words.text("statistics.guesses", guesses), "muted"),
                    Controls.line(bar, new Label(String.valueOf(wins))));
        });
        getChildren()
                .add(Controls.styled(
                        Controls.column(
                                Controls.paragraph(group.title(), "heading"), new Label(group.summary()), histogram),
                        "card"));
    }
}
