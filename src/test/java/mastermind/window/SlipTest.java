package mastermind.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import mastermind.game.Mode;
import mastermind.game.Strength;
import mastermind.notation.text.KeysText;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.testing.BruteForce;
import mastermind.testing.RandomPositions;
import mastermind.testing.Texts;
import mastermind.window.board.RowsPresenter;
import mastermind.window.parts.Part;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Finding a slip, playing on through it, and keeping its record. */
class SlipTest extends Driver {
    /** The secret is 134, and row 2 should be 1 1. */
    private void playASlip() {
        play("11210", "34410", "22301", "43112");
    }

    @Test
    void theLikeliestRepairLeadsAndMendsTheGame() {
        load(Texts.read(Path.of("assets/examples/one-slip.txt")));

        assertThat(titleOf("cause")).isEqualTo("The likeliest cause is a slip in row 1");
        assertThat(board().state().rows()).allMatch(row -> row.note().contains("Wrong? "));
        press("Likeliest codes");
        assertThat(listed()).isNotEmpty();

        press("Close", "Change the score of row 1");
        assertThat(title()).endsWith("codes fit");
        assertThat(tag(0)).endsWith("(changed)");
    }

    @Test
    void swappedKeysLeadOnlyWhereTheyAreLikelierThanASlip() {
        load(Texts.read(Path.of("assets/examples/swapped-keys.txt")));
        assertThat(button("Swap the two counts").style()).isEqualTo(Part.Button.MAIN);

        load("colours: 6 / 4554 2 1 / 6245 2 0 / 3516 1 1");
        assertThat(offers("Swap the two counts")).isFalse();
        press("Other explanations");
        assertThat(offers("Swap the two counts")).isTrue();
    }

    @Test
    void twoSlipsAreCorrectedInOneStep() {
        play("11100", "11110", "22200", "22210");
        assertThat(button("slip.change").label()).matches("Change the scores of rows \\d and \\d");

        pressMain();
        assertThat(title()).endsWith("codes fit");
        click("Undo");
        assertThat(rows()).containsExactly("111 0 0", "111 1 0", "222 0 0", "222 1 0");
    }

    @Test
    void whereNothingExplainsTheRowsItSaysSoAndStillAdvises() {
        play("11100", "11110", "22200", "22210", "33300", "33310", "44410", "44420");

        assertThat(titleOf("cause")).isEqualTo("No single cause explains these rows");
        assertThat(advised()).hasSize(3);
        press("Show the proof");
        assertThat(button("step-0").label()).startsWith("1. ");
    }

    @Test
    void aProvedSlipStaysOnTheRecordOnceItIsCorrected() {
        playASlip();
        press("Enter the secret");
        play("134");
        assertThat(title()).isEqualTo("The secret does not fit every row");
        assertThat(said("cause")).contains("Row 2 was scored", "A misplaced hit was probably missed.");

        pressMain();
        press("Copy the report");
        assertThat(said("cause")).contains("1 row had a wrong score at first.");
        assertThat(clipboard)
                .contains(
                        "1 row had a wrong score at first",
                        "Row 2 was corrected from 1 black 0 white to 1 black 1 white.")
                .doesNotContain("cleared", "scored correctly");
    }

    @Test
    void settingAProvedSlipAsideClearsNobody() {
        playASlip();
        act(RowsPresenter.Action.SET_ASIDE, 1);
        press("Enter the secret");
        play("134");

        assertThat(said("cause")).contains("Row 2, which is set aside").doesNotContain("correctly");
    }

    @Test
    void theSettingGuardsTheHintsBeforeAnythingShowsAndIsKept() throws IOException {
        play("11200");
        click("The maker may slip");
        assertThat(dimmed()).isEmpty();
        restart();
        settle();

        assertThat(title()).isEqualTo("64 codes fit");
        assertThat(detail()).endsWith("This allows for one wrong row.");
        assertThat(dimmed()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    @Tag("slow")
    void theComputerFindsEveryCodeThroughASlip(Strength strength) {
        goTo(Mode.MAKE);
        choose(strength);
        Rules rules = new Rules(3, 4);
        for (Code secret : BruteForce.codes(rules)) {
            click("New game");
            letTheComputerGuess();
            for (int row = 0; row < 12 && !entry().finished(); row++) {
                Code guess = Texts.code(typed());
                Clue truth = new Clue(guess, Scoring.STANDARD.score(secret, guess));
                Clue said =
                        row == 1 && !truth.claimsWin() ? RandomPositions.slipped(truth, rules, new Random(row)) : truth;
                submit(KeysText.write(said.feedback()));
                letTheComputerGuess();
            }
            assertThat(Texts.code(shield())).isEqualTo(secret);
        }
    }

    /** Its job is the newest, so the analysis of each position need not be run. */
    private void letTheComputerGuess() {
        while (!entry().isOpen() && !entry().finished()) {
            background.finishLatest();
        }
    }
}
