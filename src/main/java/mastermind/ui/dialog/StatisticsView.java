package mastermind.ui.dialog;

import java.util.List;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import mastermind.presenter.progress.StatisticsPresenter;
import mastermind.presenter.state.Choice;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.Histogram;
import mastermind.wording.Words;

/** The totals, the wins by their guesses, and the guesses lost over time, under the choices that narrow them. */
final class StatisticsView extends VBox {
    private static final double TALLEST_LOSS = 64;

    StatisticsView(StatisticsPresenter presenter) {
        setId("statistics");
        getStyleClass().add("cards");
        FlowPane figures = Controls.styled(new FlowPane(), "figures");
        Histogram wins = new Histogram();

        HBox losses = Controls.styled(new HBox(), "losses");
        Label trend = Controls.paragraph("", "muted");
        Node winsCard = card("statistics.winsTitle", wins, Controls.paragraph(Words.text("statistics.aided"), "muted"));
        getChildren()
                .addAll(
                        Controls.flow(
                                filter("statistics-board", presenter, StatisticsPresenter.State::boards),
                                filter("statistics-maker", presenter, StatisticsPresenter.State::makers),
                                filter("statistics-help", presenter, StatisticsPresenter.State::help)),
                        Controls.styled(Controls.column(figures), "card"),
                        winsCard,
                        card("statistics.lostTitle", losses, trend));
        presenter.state.watch(state -> {
            figures.getChildren()
                    .setAll(state.figures().stream()
                            .map(figure -> new VBox(
                                    Controls.label(figure.value(), "figure"),
                                    Controls.label(figure.caption(), "muted")))
                            .toList());
            wins.show(state.wins());
            Controls.showIf(winsCard, !state.wins().isEmpty());

            double worst =
                    Math.max(1, state.lost().stream().max(Double::compare).orElse(0.0));
            losses.getChildren()
                    .setAll(state.lost().stream()
                            .map(lost -> column(lost, worst))
                            .toList());
            Controls.showIf(losses, !state.lost().isEmpty());
            trend.setText(state.lostNote());
        });
    }

    private static Node filter(
            String id,
            StatisticsPresenter presenter,
            Function<StatisticsPresenter.State, List<Choice<StatisticsPresenter.Filter>>> which) {
        MenuButton button = new MenuButton();
        button.setId(id);
        presenter.state.map(which).watch(choices -> {
            button.getItems().setAll(Controls.choiceItems(choices, presenter::narrow));
            choices.stream().filter(Choice::selected).forEach(chosen -> button.setText(chosen.label()));
        });
        return button;
    }

    private static Node card(String titleKey, Node... content) {
        VBox card = Controls.styled(Controls.column(Controls.label(Words.text(titleKey), "heading")), "card");
        card.getChildren().addAll(content);
        return card;
    }

    private static Node column(double lost, double worst) {
        Region column = Controls.styled(new Region(), "bar");
        column.setPrefHeight(2 + TALLEST_LOSS * lost / worst);
        column.setMaxHeight(USE_PREF_SIZE);
        Tooltip.install(column, new Tooltip(Words.text("statistics.lostOne", lost)));
        return column;
    }
}
