package mastermind.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mastermind.game.Mode;
import mastermind.game.Strength;
import mastermind.presenter.board.RowState;
import mastermind.presenter.panel.VerdictState;
import mastermind.rules.Feedback;
import mastermind.rules.RowIndex;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MakeTest extends PresenterFixture {
    @Test
    void undoTakesBackTheComputersNextGuessWithTheFeedback() {
        app.setup.chooseMode(Mode.MAKE);
        background.finishAll();
        List<String> asked = rows();
        play("10");
        assertThat(rows()).hasSize(2);

        app.setup.undo();
        background.finishAllLate();

        assertThat(rows()).isEqualTo(asked).hasSize(1);
    }

    @Test
    void theComputerWaitsAtAContradictionAndGoesOnOnceItIsCorrected() {
        app.setup.chooseMode(Mode.MAKE);
        app.setup.chooseOpponent(Strength.GENTLE);
        background.finishAll();
        play("00", "00", "00", "00");
        assertThat(title()).isEqualTo("No code fits these rows");
        assertThat(app.repairs.state.get().others().suspects()).hasSize(4);

        app.repairs.repair(new RowIndex(0), Feedback.of(3, 0));
        background.finishAll();

        assertThat(title()).startsWith("I found it");
    }

    @Test
    void anEnteredSecretChecksEachFeedbackOrScoresItself() {
        app.setup.chooseMode(Mode.MAKE);
        app.setup.chooseOpponent(Strength.STEADY);
        perform(VerdictState.Command.ENTER_SECRET);
        play("443", "30");
        assertThat(entry().warning().orElseThrow().reason().spoken()).startsWith("Against your secret");

        perform(VerdictState.Command.SCORE_FOR_ME);

        assertThat(rows()).last().isEqualTo("443 3 0");
    }

    private void startGentle() {
        app.setup.chooseMode(Mode.MAKE);
        app.setup.chooseOpponent(Strength.GENTLE);
        background.finishAll();
    }

    @ParameterizedTest
    @EnumSource(names = {"CORRECT", "DELETE", "SET_ASIDE"})
    void feedbackTypedForOneGuessIsNotCarriedToAnother(RowState.Action change) {
        startGentle();
        play("00");
        type("20");
        app.rows.perform(change, new RowIndex(0));
        if (change == RowState.Action.CORRECT) {
            app.draft.addKeyPegs(1, 0);
            app.entry.submit();
        }
        background.finishAll();

        assertThat(labels(entry().pegs())).isNotEqualTo("222");
        assertThat(entry().feedback()).isEqualTo(Feedback.NONE);
    }

    @Test
    void scoreForMeMendsEveryMisScoredRowAndPlaysOn() {
        startGentle();
        play("00", "00", "00", "00");
        perform(VerdictState.Command.ENTER_SECRET);
        play("122");
        perform(VerdictState.Command.SCORE_FOR_ME);

        assertThat(rows()).containsExactly("111 1 0", "222 2 0", "333 0 0", "444 0 0", "122 3 0");
    }

    @Test
    void aMendedGameEndsAtTheRowThatWasTheSecret() {
        startGentle();
        play("00", "00", "00");
        perform(VerdictState.Command.ENTER_SECRET);
        play("222");
        perform(VerdictState.Command.SCORE_FOR_ME);

        assertThat(title()).isEqualTo("I found it in 2 guesses");
    }

    @Test
    void theScoringCanBeTakenBack() {
        startGentle();
        perform(VerdictState.Command.ENTER_SECRET);
        play("443");
        app.verdict.perform(VerdictState.Command.SCORE_FOR_ME);
        perform(VerdictState.Command.SCORE_MYSELF);

        assertThat(rows()).containsExactly("111 0 0", "222");
        assertThat(title()).isEqualTo("Score my guess");
    }
}
