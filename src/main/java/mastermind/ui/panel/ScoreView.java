package mastermind.ui.panel;

import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import mastermind.presenter.setup.MatchPresenter;
import mastermind.ui.parts.Controls;
import mastermind.wording.Words;

/** A match's points game by game, each under its maker. A game that is over can be opened for its review. */
final class ScoreView extends GridPane {
    private final MatchPresenter presenter;

    ScoreView(MatchPresenter presenter) {
        this.presenter = presenter;
        setId("score");
        getStyleClass().add("score");
    }

    void show(MatchPresenter.Score score) {
        getChildren().clear();
        addRow(
                0,
                new Label(),
                Controls.label(score.names().get(0), "strong"),
                Controls.label(score.names().get(1), "strong"));
        addRow(
                1,
                Controls.label(Words.text("match.total"), "strong"),
                Controls.label(score.totals().get(0), "strong"),
                Controls.label(score.totals().get(1), "strong"));
        for (MatchPresenter.Line line : score.lines()) {
            Button review = Controls.styled(
                    Controls.small(Controls.button(
                            "review-game-" + (line.game() + 1),
                            Words.text("review.working"),
                            () -> presenter.review(line.game()))),
                    "flat");
            review.setVisible(line.reviewable());
            addRow(
                    2 + line.game(),
                    Controls.label(line.label(), line.shown() ? "strong" : "muted"),
                    Controls.label(line.points().get(0)),
                    Controls.label(line.points().get(1)),
                    review);
        }
    }
}
