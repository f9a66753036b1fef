package mastermind.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mastermind.game.Mode;
import mastermind.game.Strength;
import mastermind.rules.Feedback;
import mastermind.rules.RowIndex;
import mastermind.window.board.RowsPresenter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MakeTest extends Driver {
    @Test
    void undoTakesBackTheComputersNextGuessWithTheFeedback() {
        goTo(Mode.MAKE);
        settle();
        List<String> asked = rows();
        play("10");
        assertThat(rows()).hasSize(2);

        click("Undo");
        background.finishAllLate();

        assertThat(rows()).isEqualTo(asked).hasSize(1);
    }

    @Test
    void theComputerWaitsAtAContradictionAndGoesOnOnceItIsCorrected() {
        goTo(Mode.MAKE);
        choose(Strength.GENTLE);
        settle();
        play("00", "00", "00", "00");
        assertThat(title()).isEqualTo("No code fits these rows");
        press("Other explanations");
        assertThat(buttons().filter(button -> button.id().equals("slip.setAside")))
                .hasSize(4);
        click("Change row 1 to 3 in place and 0 misplaced");
        settle();

        assertThat(title()).startsWith("I found it");
    }

    @Test
    void anEnteredSecretChecksEachFeedbackOrScoresItself() {
        goTo(Mode.MAKE);
        choose(Strength.STEADY);
        press("Enter the secret");
        play("443", "30");
        assertThat(warning()).startsWith("Against your secret");

        press("Score for me");

        assertThat(rows()).last().isEqualTo("443 3 0");
    }

    private void startGentle() {
        goTo(Mode.MAKE);
        choose(Strength.GENTLE);
        settle();
    }

    @ParameterizedTest
    @EnumSource(names = {"CORRECT", "DELETE", "SET_ASIDE"})
    void feedbackTypedForOneGuessIsNotCarriedToAnother(RowsPresenter.Action change) {
        startGentle();
        play("00");
        type("20");
        board().perform(change, new RowIndex(0));
        if (change == RowsPresenter.Action.CORRECT) {
            draft().addKeyPegs(1, 0);
            enter();
        }
        settle();

        assertThat(typed()).isNotEqualTo("222");
        assertThat(typedScore()).isEqualTo(Feedback.NONE);
    }

    @Test
    void scoreForMeMendsEveryMisScoredRowAndPlaysOn() {
        startGentle();
        play("00", "00", "00", "00");
        press("Enter the secret");
        play("122");
        press("Score for me");

        assertThat(rows()).containsExactly("111 1 0", "222 2 0", "333 0 0", "444 0 0", "122 3 0");
    }

    @Test
    void aMendedGameEndsAtTheRowThatWasTheSecret() {
        startGentle();
        play("00", "00", "00");
        press("Enter the secret");
        play("222");
        press("Score for me");

        assertThat(title()).isEqualTo("I found it in 2 guesses");
    }

    @Test
    void theScoringCanBeTakenBack() {
        startGentle();
        press("Enter the secret");
        play("443");
        click("Score for me");
        press("Let me score");

        assertThat(rows()).containsExactly("111 0 0", "222");
        assertThat(title()).isEqualTo("Score my guess");
    }
}
