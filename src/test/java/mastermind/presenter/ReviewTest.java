package mastermind.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mastermind.game.Maker;
import mastermind.presenter.board.RowState;
import mastermind.presenter.panel.ReviewPresenter;
import mastermind.presenter.panel.VerdictState;
import mastermind.presenter.state.Spotlight;
import mastermind.rules.FeedbackKind;
import mastermind.rules.RowIndex;
import mastermind.testing.CustomGames;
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

        assertThat(review().account().spoken())
                .isEqualTo("Row 4 was weak. It could not be the code. The best guess saves about half a guess.");
        assertThat(app.spotlight.get().pegs()).containsExactly(new Spotlight.Place(new RowIndex(3), 1));
        assertThat(labels(review().better().orElseThrow().pegs())).isIn("343", "433");
        assertThat(app.verdict.state.get().detail().spoken())
                .matches("The computer would have needed \\d. There was enough to know it after row 4, and you did.");
    }

    @Test
    void theEvidenceIsTheMeasureThatDecided() {
        load("colours: 6 / 1122 0 0 / 3456 4 0");
        app.review.choose(new RowIndex(0));

        assertThat(review().account().spoken())
                .isEqualTo("Row 1 was good. The best guess saves very little: one guess in 17 games.");
        assertThat(review().played().orElseThrow().note()).isEmpty();
        assertThat(review().details()).contains("4.40 with it, and 4.34 with the best guess");
    }

    @Test
    void aLastTryThatCannotWinIsWasted() {
        load("colours: 4 / tries: 3 / 112 0 0 / 333 2 0 / 413 2 0");

        assertThat(review().advice()).isEqualTo("Next time, spend the last try on a code that fits.");
        assertThat(review().account().spoken()).startsWith("Row 3 was wasted. It was the last try");
        assertThat(review().played().orElseThrow().note()).isEqualTo("cannot win in time");
        assertThat(review().better().orElseThrow().note()).isEqualTo("wins in time once in 3");
    }

    @Test
    void itOpensOnASlipAndJudgesEachGuessByWhatHadBeenSaid() {
        load("colours: 4 / 112 0 0 / 333 1 0 / 344 2 0");
        app.rows.correct(new RowIndex(1), 3);
        type("20");
        app.entry.submit();
        play("34330");

        assertThat(review().advice()).isEqualTo("Row 2 was mis-scored.");
        assertThat(review().account().spoken())
                .isEqualTo("It was given 1 black 0 white. Its true score is 2 black 0 white.");
        app.review.step(1);
        assertThat(review().account().spoken()).startsWith("Row 3 exposed a wrong score");
        assertThat(review().afterword().spoken()).contains("what had been said");
    }

    @Test
    void nothingIsLuckAgainstTheEvasiveMaker() {
        startBreak(Maker.EVASIVE);
        play("111", "222");
        perform(VerdictState.Command.GIVE_UP);

        assertThat(review().afterword().spoken()).isEqualTo("The maker chose the score that left the most codes.");
    }

    @Test
    void aLuckyHitReadsAsLucky() {
        load("colours: 4 / 112 0 0 / 343 3 0");
        app.review.choose(new RowIndex(1));

        assertThat(tags()).endsWith("Lucky");
        assertThat(review().account().spoken())
                .startsWith("Row 2 was a lucky hit. It was one of 8 codes that still fitted. Luck saved about");
        assertThat(review().account().spoken()).doesNotContain("bits");
        assertThat(review().details()).contains("gained 3.0");
    }

    @Test
    void itOpensAtTheCostliestRowWhichCanBeRetried() {
        String secret = startBreak(Maker.HONEST);
        play(miss(secret));
        repeat(miss(secret));
        play(secret);

        assertThat(review().title()).matches("Accuracy: [45]\\d out of 100");
        assertThat(review().advice()).isEqualTo("Next time, play no guess twice.");
        assertThat(review().account().spoken()).startsWith("Row 2 was wasted. It had been played before");
        app.review.step(-1);
        assertThat(review().advice()).isEmpty();
        assertThat(review().account().spoken()).startsWith("Row 1 was weak");

        app.rows.perform(RowState.Action.RETRY, new RowIndex(1));
        assertThat(title()).startsWith("Row 2 of");
    }

    @Test
    void givingUpASureWinAgainstTheEvasiveMakerWastesTheGuess() {
        app.setup.startCustom(CustomGames.of("4", "6", true, FeedbackKind.WHOLE, Optional.of(Maker.EVASIVE), "5", ""));
        Stream.of("1234", "5566", "2515", "3661", "5643").forEach(this::play);

        assertThat(review().account().spoken())
                .startsWith("Row 2 was wasted")
                .contains("gives up a sure win")
                .doesNotContain(" times in ");
    }

    @Test
    void aGuessThatWasAdvisedBeforeAnotherRuleCameToLightIsNotMarkedDown() {
        load("colours: 6 / scoring: anywhere / 1123 2 0 / 1245 0 1 / 3166 0 3 / 6623 3 1 / 2623 2 2 / 6323 4 0");

        assertThat(List.of(1, 2, 3))
                .map(at ->
                        app.rows.state.get().rows().get(at).tag().orElseThrow().text())
                .containsOnly("Best");
    }
}
