package mastermind.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import mastermind.game.Maker;
import mastermind.game.Strength;
import mastermind.rules.RowIndex;
import mastermind.window.parts.Part;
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
                        "★ Your best\n2 codes left",
                        "Weak guess\n1 code left",
                        "Solved");
        assertThat(titleOf("review")).isEqualTo("Your best move was row 3");
    }

    @Test
    void aWeakGuessIsMetByTheRowThatItContradictsAndIsDrawnBesideABetterOne() {
        playOut(SMALL, "433", "112", "333", "334", "413", "433");
        board().choose(new RowIndex(3));

        assertThat(titleOf("review")).isEqualTo("There was a better guess for row 4");
        assertThat(said("review")).startsWith("Row 1 rules this out.").doesNotContain("0.5");
        assertThat(card("review").parts())
                .filteredOn(Part.Pillar.class::isInstance)
                .hasSize(4);
        assertThat(codesIn(card("review").parts())).last().isIn("343", "433");
    }

    @Test
    void aLastTryThatCannotWinIsWeak() {
        playOut(SMALL + " / tries: 3", "433", "112", "333", "413");

        board().choose(new RowIndex(2));

        assertThat(said("review")).contains("Its chance to win in time is 0%, and the best guess has 33.3%.");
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
    void aRowCanBeRetried() {
        String secret = startBreak(Maker.HONEST);
        play(miss(secret));
        repeat(miss(secret));
        play(secret);

        assertThat(detail()).containsPattern("[45]\\d% accuracy");
        press("The row before");
        assertThat(said("review")).startsWith("This guess was already played in row 1.");
        press("Try again from here");
        assertThat(title()).startsWith("Row 2 of");
    }

    @Test
    void givingUpASureWinAgainstTheEvasiveMakerIsWeak() {
        custom(Maker.EVASIVE, "pegs: 4 / colours: 6 / tries: 5");
        play("1234", "5566", "2515", "3661", "5643");

        board().choose(new RowIndex(1));

        assertThat(said("review")).contains("gives up a sure win").doesNotContain("%");
    }

    @Test
    @Tag("slow")
    void theReviewFindsNoFaultWithTheAdviceThatWasShown() {
        custom(Maker.HONEST, "pegs: 4 / colours: 7 / seed: 1");
        play(bestGuess(), secret());
        board().choose(new RowIndex(0));

        assertThat(detail()).contains("100% accuracy");
    }

    @Test
    void theComputersOwnGuessesAreNotReviewed() {
        startMake(Strength.GENTLE);
        play("00", "30");

        assertThat(cards()).containsExactly("headline");
        assertThat(tags()).containsOnly("");
    }
}
