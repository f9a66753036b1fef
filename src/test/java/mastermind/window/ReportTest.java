package mastermind.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.notation.text.KeysText;
import mastermind.rules.Code;
import mastermind.rules.Rules;
import mastermind.testing.Texts;
import mastermind.window.board.RowState;
import mastermind.window.parts.Tone;
import org.junit.jupiter.api.Test;

/** These tests catch a changed secret and a careful cheat in the window, and copy the report. */
class ReportTest extends Driver {
    private static final String DODGED =
            "colours: 6 / 5364 0 2 / 1646 0 1 / 3153 1 0 / 6555 2 0 / 6252 2 0 / 4255 2 2 / 4552 4 0";

    @Test
    void aChangedSecretLeadsWithALineOnTheBoardAndIsPlayedThrough() {
        press("A maker who changes the secret");

        assertThat(titleOf("cause")).isEqualTo("Most likely, the secret was changed after row 4");
        assertThat(codesIn(card("cause").parts())).hasSize(3).startsWith("3632");
        assertThat(row(4).marks()).contains(RowState.Mark.AFTER_A_CHANGE);
        assertThat(advised()).hasSize(4);
        play("451540");
        press("Copy the report");
        assertThat(title()).isEqualTo("Solved in 8 guesses");
        assertThat(tone()).isEqualTo(Tone.WARNING);
        assertThat(clipboard)
                .contains(
                        "Row 5: 3 6 3 2 scored 0 black 0 white",
                        "changed after row 4.",
                        "Rows 3 and 5 cannot both be right.");
    }

    @Test
    void aChangeThatIsNearlyAsLikelyAsTwoSlipsIsNamedOnTheCardAndInTheReport() {
        load("colours: 6 / 1123 0 2 / 2345 1 1 / 6614 0 2 / 3441 0 1 / 2236 1 1 / 2561 1 2 / 4265 4 0");
        press("Copy the report");

        assertThat(titleOf("cause")).isEqualTo("The likeliest cause is a slip in rows 1 and 2");
        assertThat(List.of(said("cause"), clipboard))
                .allMatch(text -> text.contains("The chance that the secret was changed after row 2 is"));
    }

    @Test
    void noGuessIsAdvisedOnceTheSecretHasShownTheCheat() {
        load("colours: 6 / 1123 1 1 / 1415 2 0 / 1365 3 0 / 1335 3 0 / 1355 2 0 / 1265 1 1");
        assertThat(cards()).contains("advice");

        press("Enter the secret");
        play("1332");
        assertThat(cards()).contains("cause").doesNotContain("advice");
    }

    @Test
    void bothAnswersToACheckAreTakenAndOutlastARestart() throws IOException {
        press("A slip that shows three rows later", "Same score");
        assertThat(tag(0)).endsWith("(checked)");
        assertThat(titleOf("cause")).doesNotContain("row 1");

        press("Another score…");
        int row = entry().entry().row().value();
        type("00");
        enter();
        restart();
        settle();

        assertThat(tag(0)).endsWith("(checked)");
        assertThat(tag(row)).startsWith("at first");
        assertThat(rows().get(row)).endsWith(" 0 0");
    }

    @Test
    void badLuckIsWeighedOverTheGamesUntilThereIsANewOpponent() throws IOException {
        load(DODGED);
        assertThat(titleOf("luck")).isEqualTo("Your luck is suspiciously bad");
        assertThat(said("luck")).contains("That is no proof.", "send you a challenge");
        assertThat(tone()).isNotEqualTo(Tone.GOOD);

        press("Play again");
        restart();
        play("123440");
        assertThat(said("luck")).contains("over 2 different secrets");
        press("New opponent");
        play("123440");
        assertThat(said("luck")).isEqualTo("Every score was right, and the luck was ordinary.");
    }

    @Test
    void aSolvedRiddleIsReportedWithItsSteps() {
        load("colours: 0-9 / repeats: no / 682 1 0 / 614 0 1 / 206 0 2 / 738 0 0");
        press("Copy the report");

        assertThat(clipboard).contains("\n1. Row ").endsWith("The code is 0 4 2.\n");
    }

    @Test
    void theReviewOfTheEvasiveMakerShowsItsLuck() {
        custom(Maker.EVASIVE, "pegs: 4 / colours: 5");
        while (!entry().finished()) {
            play(bestGuess());
        }

        assertThat(said("review")).contains("the luck was");
    }

    @Test
    void theComputerNoticesThatThePlayerChangedTheSecretAndFindsTheNewOne() {
        goTo(Mode.MAKE);
        custom("pegs: 4 / colours: 5");
        settle();
        Code secret = Texts.code("2345");
        while (!entry().finished()) {
            secret = typed().equals("2345") ? Texts.code("1111") : secret;
            play(KeysText.write(new Rules(4, 5).answer(secret, Texts.code(typed()))));
        }

        assertThat(shield()).isEqualTo("1111");
        assertThat(titleOf("cause")).startsWith("Most likely, the secret was changed");
    }

    @Test
    void aRepeatedSecretIsSaidToCountOnce() {
        load("colours: 6 / 1234 4 0");
        press("Play again");
        play("123440");

        assertThat(said("luck")).contains("counted only once", "another guess");
    }

    @Test
    void theAskingEndsOnceANewScoreHasSettledTheChange() {
        press("A maker who changes the secret", "Another score…");
        Code guess = Texts.code(typed());
        play(KeysText.write(Rules.CLASSIC.answer(Texts.code("4515"), guess)));

        assertThat(said("cause")).contains("the scores that were given at first");
        assertThat(offers("Same score")).isFalse();
        assertThat(offers("New opponent")).isTrue();
    }
}
