package mastermind.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mastermind.game.Maker;
import mastermind.presenter.board.RowState;
import mastermind.presenter.panel.ReviewPresenter;
import mastermind.presenter.state.Spotlight;
import mastermind.rules.RowIndex;
import org.junit.jupiter.api.Test;

class ReviewTest extends PresenterFixture {
    private ReviewPresenter.Review review() {
        return app.review.state.get().orElseThrow();
    }

    private List<String> tags() {
        return app.rows.state.get().rows().stream()
                .map(row -> row.tag().orElseThrow().text())
                .toList();
    }

    @Test
    void withTwoCodesLeftAGuessThatCanBeNeitherLosesHalfAGuess() {
        load("colours: 4 / 112 0 0 / 333 2 0 / 334 1 2 / 413 2 0 / 433 3 0");
        app.review.choose(new RowIndex(3));

        assertThat(review().title()).isEqualTo("Row 4 was weak");
        assertThat(review().account().spoken())
                .isEqualTo(
                        "It gave up the chance to win at once: row 1 would then have scored 1 black 0 white, not 0 black 0 white. Compared with the best guess, it costs about half a guess.");
        assertThat(app.spotlight.get().pegs()).containsExactly(new Spotlight.Place(new RowIndex(3), 1));
        assertThat(labels(review().better().orElseThrow().pegs())).isIn("343", "433");
        assertThat(app.verdict.state.get().detail().spoken())
                .matches("The computer would have needed \\d. There was enough to know it after row 4, and you did.");
    }

    @Test
    void aBetterGuessWithAWorseWorstCaseShowsItsAverage() {
        load("colours: 6 / 1122 0 0 / 3456 4 0");
        app.review.choose(new RowIndex(0));

        assertThat(review().played().note()).isEqualTo("leaves at most 256 of 1,296 · wins in 4.40 on average");
        assertThat(review().better().orElseThrow().note())
                .isEqualTo("leaves at most 276 of 1,296 · wins in 4.34 on average");
    }

    @Test
    void aLuckyHitReadsAsLucky() {
        load("colours: 4 / 112 0 0 / 343 3 0");
        app.review.choose(new RowIndex(1));

        assertThat(tags()).endsWith("Lucky");
        assertThat(review().account().spoken())
                .startsWith("It was one of 8 codes that still fitted. Luck saved you about");
        assertThat(review().account().spoken()).doesNotContain("bits");
        assertThat(review().details()).contains("gained 3.0");
    }

    @Test
    void itOpensAtTheCostliestRowWhichCanBeRetried() {
        String secret = startBreak(Maker.HONEST);
        play(miss(secret), miss(secret), secret);

        assertThat(review().title()).isEqualTo("Row 2 was wasted");
        assertThat(review().account().spoken()).startsWith("It had been played before");
        app.review.step(-1);
        assertThat(review().title()).isEqualTo("Row 1 was weak");

        app.rows.perform(RowState.Action.RETRY, new RowIndex(1));
        assertThat(title()).startsWith("Row 2 of");
    }
}
