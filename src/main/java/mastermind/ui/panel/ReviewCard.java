package mastermind.ui.panel;

import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import mastermind.presenter.Presenters;
import mastermind.presenter.board.RowState;
import mastermind.presenter.board.RowsPresenter;
import mastermind.presenter.panel.ReviewPresenter;
import mastermind.presenter.state.Sentence;
import mastermind.rules.RowIndex;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.ScoringView;
import mastermind.ui.parts.SentenceView;
import mastermind.ui.parts.ShrinkToFit;
import mastermind.wording.Words;
import org.controlsfx.control.PopOver;
import org.kordamp.ikonli.feather.Feather;

/** One row of a finished game beside a better guess. The figures are a click away. */
final class ReviewCard extends CardView<ReviewPresenter.Review> {
    /** A long account is drawn smaller, down to this, before the card scrolls. */
    private static final double SMALLEST_TEXT = 0.74;

    private final SentenceView account;
    private final Label figures = Controls.paragraph("", "muted");
    private final Label advice = Controls.paragraph("", "strong");
    private final SentenceView afterword;
    private final OfferView played;
    private final OfferView better;
    private final Button earlier;
    private final Button later;
    private final Button why = Controls.small(Controls.button("why", Words.of("row.action", RowState.Action.WHY)));
    private final RowsPresenter rows;
    private RowIndex row = new RowIndex(0);

    ReviewCard(Presenters presenters, PegContext pegs) {
        super("review", ReviewPresenter.Review.class);
        account = new SentenceView(pegs, Sentence.NONE);
        afterword = Controls.styled(new SentenceView(pegs, Sentence.NONE), "muted");
        played = new OfferView("played", Words.text("review.played"), pegs).labelled();
        better = new OfferView("better", Words.text("review.better"), pegs).labelled();
        ReviewPresenter review = presenters.review;
        rows = presenters.rows;
        earlier = addPager("earlier-row", Feather.CHEVRON_LEFT, Words.text("review.earlier"), () -> review.step(-1));
        later = addPager("later-row", Feather.CHEVRON_RIGHT, Words.text("review.later"), () -> review.step(1));
        Button retry = Controls.small(Controls.button(
                "retry",
                Words.of("row.action", RowState.Action.RETRY),
                () -> rows.perform(RowState.Action.RETRY, row)));
        why.setOnAction(event -> rows.scoring(row)
                .ifPresent(scoring -> ScoringView.popOver(pegs, scoring, why, PopOver.ArrowLocation.BOTTOM_CENTER)));
        ToggleButton details =
                Controls.styled(new ToggleButton(Words.text("review.details")), "small", PanelView.KEEPS_FOCUS);
        details.setId("details");
        VBox words = Controls.column(advice, account, played, better, afterword);
        ShrinkToFit room = new ShrinkToFit(words, SMALLEST_TEXT);
        VBox.setVgrow(room, Priority.ALWAYS);
        fillHeight();
        Controls.showIf(figures, false);
        details.selectedProperty().addListener((property, old, open) -> {
            Controls.showIf(figures, open);
            Controls.showIf(room, !open);
            speak(open ? figures.getText() : account.getAccessibleText());
        });
        body.getChildren().addAll(figures, room);
        foot.getChildren().addAll(retry, why, details);
        presenters.match.score.watch(match -> Controls.showIf(retry, match.isEmpty()));
    }

    @Override
    void show(ReviewPresenter.Review review) {
        row = review.row();
        earlier.setDisable(!review.hasEarlier());
        later.setDisable(!review.hasLater());
        why.setDisable(rows.scoring(row).isEmpty());
        title.setText(review.title());
        account.show(review.account());
        Controls.say(advice, review.advice());
        afterword.show(review.afterword());
        Controls.showIf(afterword, !review.afterword().isEmpty());
        figures.setText(review.details());
        played.show(review.played(), false);
        speak(
                review.advice(),
                review.account().spoken(),
                better.show(review.better(), false),
                review.afterword().spoken());
    }
}
