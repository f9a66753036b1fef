package mastermind.ui.panel;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;
import mastermind.presenter.Presenters;
import mastermind.presenter.board.RowState;
import mastermind.presenter.panel.ReviewPresenter;
import mastermind.presenter.state.Palette;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.PegStrip;
import mastermind.ui.parts.ScoringView;
import mastermind.wording.Words;
import org.controlsfx.control.PopOver;
import org.kordamp.ikonli.feather.Feather;

/** One row of a finished game beside a better guess. The figures are a click away. */
final class ReviewCard extends Card {
    private final PegContext pegs;
    private final Label outcome = Controls.paragraph("");
    private final Label figures = Controls.paragraph("", "muted");
    private final VBox guesses = Controls.styled(new VBox(), "offer");

    ReviewCard(Presenters presenters, PegContext pegs) {
        super("review");
        this.pegs = pegs;
        ReviewPresenter review = presenters.review;
        Button earlier =
                addPager("earlier-row", Feather.CHEVRON_LEFT, Words.text("review.earlier"), () -> review.step(-1));
        Button later = addPager("later-row", Feather.CHEVRON_RIGHT, Words.text("review.later"), () -> review.step(1));
        Button retry = Controls.small(Controls.button(
                "retry",
                Words.of("row.action", RowState.Action.RETRY),
                () -> review.state
                        .get()
                        .ifPresent(shown -> presenters.rows.perform(RowState.Action.RETRY, shown.row()))));
        Button why = Controls.small(Controls.button("why", Words.of("row.action", RowState.Action.WHY)));
        why.setOnAction(event -> review.state
                .get()
                .flatMap(shown -> presenters.rows.scoring(shown.row()))
                .ifPresent(scoring -> ScoringView.popOver(pegs, scoring, why, PopOver.ArrowLocation.TOP_RIGHT)));
        ToggleButton details =
                Controls.styled(new ToggleButton(Words.text("review.details")), "small", PanelView.KEEPS_FOCUS);
        details.setId("details");
        Controls.showIf(figures, false);
        details.selectedProperty().addListener((property, old, open) -> {
            Controls.showIf(figures, open);
            Controls.showIf(outcome, !open);
            speak(open ? figures.getText() : outcome.getText());
        });
        body.getChildren().addAll(figures, outcome, guesses);
        foot.getChildren().addAll(retry, why, details);
        review.state.watch(state -> state.ifPresent(shown -> {
            earlier.setDisable(!shown.hasEarlier());
            later.setDisable(!shown.hasLater());
            why.setDisable(presenters.rows.scoring(shown.row()).isEmpty());
            show(shown);
        }));
    }

    private void show(ReviewPresenter.Review review) {
        title.setText(review.title());
        outcome.setText(review.outcome());
        figures.setText(review.figures());
        guesses.getChildren().setAll(line(Words.text("review.played"), review.played()));
        review.better().ifPresent(better -> guesses.getChildren().add(line(Words.text("review.better"), better)));
        speak(
                review.outcome(),
                review.better()
                        .map(better -> Words.text(
                                "panel.offerSpoken",
                                Words.text("review.better"),
                                Palette.spoken(better.pegs()),
                                better.worth()))
                        .orElse(""));
    }

    private Node line(String name, ReviewPresenter.Guess guess) {
        PegStrip code = PegStrip.inText(pegs, guess.pegs());
        code.maxWidthProperty().bind(body.widthProperty());
        return Controls.flow(Controls.label(name, "muted", "guess-name"), code, Controls.label(guess.worth(), "muted"));
    }
}
