package mastermind.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import mastermind.game.Maker;
import mastermind.game.Strength;
import mastermind.rules.RowIndex;
import mastermind.window.parts.Part;
import mastermind.window.parts.Spotlight;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ReviewTest extends Driver {
    /** Plays the guesses against a friend's secret, on the board of these headers. */
    private void playOut(String headers, String secret, String... guesses) {
        custom(Maker.FRIEND, headers);
        play(secret);
        play(guesses);
    }

    private List<String> tags() {
        return IntStream.range(0, rows().size()).mapToObj(this::tag).toList();
    }

    @Test
    void eachRowSaysHowManyCodesItLeftAndFewHaveALabel() {
        playOut(SMALL, "433", "112", "333", "334", "413", "433");

        assertThat(tags())
                .containsExactly(
                        "8 codes left",
                        "Weak guess\n3 codes left",
                        "2 codes left",
                        "Weak guess\n1 code left",
                        "Solved");
        assertThat(detail()).matches("The computer would have needed \\d guesses.");
    }

    @Test
    void withTwoCodesLeftAGuessThatCanBeNeitherLosesHalfAGuess() {
        playOut(SMALL, "433", "112", "333", "334", "413", "433");
        board().choose(new RowIndex(3));

        assertThat(said("review"))
                .startsWith(
                        "Row 4 was a weak guess. It could not be the code. The best guess wins 0.5 guesses sooner on average.");
        assertThat(screen().spotlight().pegs()).containsExactly(new Spotlight.Place(new RowIndex(3), 1));
        assertThat(codesIn(card("review").parts())).last().isIn("343", "433");
    }

    @Test
    void aLastTryThatCannotWinIsWeak() {
        playOut(SMALL + " / tries: 3", "433", "112", "333", "413");

        assertThat(said("review"))
                .startsWith("Row 3 was a weak guess. It was the last try")
                .contains("Its chance to win in time is 0%, and the best guess has 33.3%.");
    }

    @Test
    void theScoreOfARowIsExplainedByTheDiagram() {
        playOut(SMALL, "343", "334", "343");
        press("How was this row scored?");

        assertThat(card("review").parts())
                .filteredOn(Part.Scored.class::isInstance)
                .singleElement()
                .matches(part -> ((Part.Scored) part).diagram().pairings().size() == 3);
    }

    @Test
    void itOpensAtTheCostliestRowWhichCanBeRetried() {
        String secret = startBreak(Maker.HONEST);
        play(miss(secret));
        repeat(miss(secret));
        play(secret);

        assertThat(titleOf("review")).matches("Your accuracy was [45]\\d out of 100");
        assertThat(said("review")).startsWith("Row 2 was a weak guess. You had played it before.");
        press("The row before");
        assertThat(said("review")).startsWith("Row 1 was a weak guess.");
        press("The row after", "Try again from here");
        assertThat(title()).startsWith("Row 2 of");
    }

    @Test
    void givingUpASureWinAgainstTheEvasiveMakerIsWeak() {
        custom(Maker.EVASIVE, "pegs: 4 / colours: 6 / tries: 5");
        play("1234", "5566", "2515", "3661", "5643");

        assertThat(said("review"))
                .startsWith("Row 2 was a weak guess.")
                .contains("gives up a sure win")
                .doesNotContain("%");
    }

    @Test
    @Tag("slow")
    void theReviewFindsNoFaultWithTheAdviceThatWasShown() {
        custom(Maker.HONEST, "pegs: 4 / colours: 7 / seed: 1");
        play(bestGuess(), secret());
        board().choose(new RowIndex(0));

        assertThat(said("review")).isEqualTo("No better guess was found for row 1.");
    }

    @Test
    void theComputersOwnGuessesAreNotReviewed() {
        startMake(Strength.GENTLE);
        play("00", "30");

        assertThat(cards()).containsExactly("headline");
        assertThat(tags()).containsOnly("");
    }
}
