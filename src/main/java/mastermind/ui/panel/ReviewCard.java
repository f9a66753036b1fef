package mastermind.ui.panel;

import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import mastermind.presenter.Presenters;
import mastermind.presenter.board.RowState;
import mastermind.presenter.panel.ReviewPresenter;
import mastermind.presenter.state.Sentence;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.ScoringView;
import mastermind.ui.parts.SentenceView;
import mastermind.wording.Words;
import org.controlsfx.control.PopOver;
import org.kordamp.ikonli.feather.Feather;

/** One row of a finished game beside a better guess. The figures are a click away. */
final class ReviewCard extends Card {
    private final SentenceView account;
    private final Label figures = Controls.paragraph("", "muted");
    private final Label afterword = Controls.paragraph("", "muted");
    private final OfferView played;
    private final OfferView better;

    ReviewCard(Presenters presenters, PegContext pegs) {
        super("review");
        account = new SentenceView(pegs, Sentence.NONE);
        played = new OfferView("played", Words.text("review.played"), pegs).labelled();
        better = new OfferView("better", Words.text("review.better"), pegs).labelled();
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
                .ifPresent(scoring -> ScoringView.popOver(pegs, scoring, why, PopOver.ArrowLocation.BOTTOM_CENTER)));
        ToggleButton details =
                Controls.styled(new ToggleButton(Words.text("review.details")), "small", PanelView.KEEPS_FOCUS);
        details.setId("details");
        Controls.showIf(figures, false);
        details.selectedProperty().addListener((property, old, open) -> {
            Controls.showIf(figures, open);
            Controls.showIf(account, !open);
            speak(open ? figures.getText() : account.getAccessibleText());
        });
        body.getChildren().addAll(figures, account, played, better, afterword);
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
        account.show(review.account());
        Controls.say(afterword, review.afterword());
        figures.setText(review.details());
        played.show(Optional.of(review.played()), false);
        speak(review.account().spoken(), better.show(review.better(), false), review.afterword());
    }
}
