package mastermind.ui.panel;

import javafx.geometry.HPos;
import javafx.scene.control.Button;
import javafx.scene.layout.GridPane;
import mastermind.presenter.setup.MatchPresenter;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.Spoken;
import mastermind.wording.Words;

/** A match's points, with a line for each player and a column for each game. The number of a game that is over opens its review. */
final class ScoreView extends GridPane {
    private final MatchPresenter presenter;

    ScoreView(MatchPresenter presenter) {
        this.presenter = presenter;
        setId("score");
        getStyleClass().add("score");
    }

    void show(MatchPresenter.Score score) {
        getChildren().clear();
        addColumn(
                0,
                Controls.label(Words.text("match.games"), "muted"),
                Controls.label(score.names().get(0), "strong"),
                Controls.label(score.names().get(1), "strong"));
        for (MatchPresenter.Line line : score.lines()) {
            String number = String.valueOf(line.game() + 1);
            Button review = Controls.styled(
                    Controls.small(
                            Controls.button("review-game-" + number, number, () -> presenter.review(line.game()))),
                    "flat");
            Spoken.say(review, Words.text("match.review", number));
            addColumn(
                    1 + line.game(),
                    line.reviewable() ? review : Controls.label(number, line.shown() ? "strong" : "muted"),
                    Controls.label(line.points().get(0)),
                    Controls.label(line.points().get(1)));
        }
        addColumn(
                1 + score.lines().size(),
                Controls.label(Words.text("match.total"), "muted"),
                Controls.label(score.totals().get(0), "strong"),
                Controls.label(score.totals().get(1), "strong"));
        getChildren().forEach(cell -> setHalignment(cell, getColumnIndex(cell) == 0 ? HPos.LEFT : HPos.CENTER));
    }
}
