package mastermind.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import mastermind.game.Mode;
import mastermind.game.Strength;
import mastermind.notation.text.KeysText;
import mastermind.presenter.board.EntryState;
import mastermind.presenter.board.RowState;
import mastermind.presenter.panel.RepairState;
import mastermind.presenter.panel.VerdictState;
import mastermind.presenter.state.Sentence;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Misreading;
import mastermind.rules.RowIndex;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.testing.BruteForce;
import mastermind.testing.RandomPositions;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Finding a slip, playing on through it, and keeping its record. */
class SlipTest extends PresenterFixture {
    /** The secret is 134, and row 2 should be 1 1. */
    private void playASlip() {
        play("11210", "34410", "22301", "43112");
    }

    private RepairState repairs() {
        return app.repairs.state.get();
    }

    private List<String> account() {
        return repairs().account().stream().map(Sentence::spoken).toList();
    }

    @Test
    void theLikeliestRepairLeadsAndMendsTheGame() {
        load(Texts.read(Path.of("assets/examples/one-slip.txt")));

        assertThat(app.verdict.state.get().detail().spoken()).endsWith("One wrong row would explain it.");
        assertThat(repairs().title()).isEqualTo("Ask about row 1 first");
        assertThat(repairs().caveat()).contains("proved", "model");
        assertThat(app.rows.state.get().rows()).allMatch(row -> row.note().contains("% suspect"));
        assertThat(app.playOn.count.get()).endsWith("fit with at most one wrong row.");
        assertThat(app.overview.known.get().note()).endsWith("This allows for one wrong row.");

        app.repairs.apply(repairs().lead().orElseThrow());
        background.finishAll();
        assertThat(title()).endsWith("codes fit");
        assertThat(row(0).note()).startsWith("Corrected: it was first scored");
    }

    @Test
    void swappedKeysLeadOnlyWhereTheyAreLikelierThanASlip() {
        load(Texts.read(Path.of("assets/examples/swapped-keys.txt")));
        assertThat(repairs().lead().orElseThrow().fix()).contains(Misreading.SWAP_BLACK_AND_WHITE);

        load("colours: 6 / 4554 2 1 / 6245 2 0 / 3516 1 1");
        assertThat(repairs().lead().orElseThrow().fix()).isEmpty();
        assertThat(repairs().others().remedies())
                .map(RepairState.Remedy::fix)
                .contains(Optional.of(Misreading.SWAP_BLACK_AND_WHITE));
    }

    @Test
    void twoSlipsAreCorrectedInOneStep() {
        play("11100", "11110", "22200", "22210");
        assertThat(repairs().lead().orElseThrow().changes()).hasSize(2);

        app.repairs.apply(repairs().lead().orElseThrow());
        background.finishAll();
        assertThat(title()).endsWith("codes fit");
        app.setup.undo();
        assertThat(rows()).containsExactly("111 0 0", "111 1 0", "222 0 0", "222 1 0");
    }

    @Test
    void pastThreeWrongRowsNothingIsGuessed() {
        play("11100", "11110", "22200", "22210", "33300", "33310", "44410", "44420");

        assertThat(app.verdict.state.get().detail().spoken()).endsWith("More than 3 rows must be wrong.");
        assertThat(app.solver.guesses.get()).isEmpty();
        assertThat(proof()).isNotEmpty();
    }

    @Test
    void aProvedSlipStaysOnTheRecordOnceItIsCorrected() {
        playASlip();
        perform(VerdictState.Command.REVEAL);
        play("134");
        assertThat(app.verdict.state.get().detail().spoken()).startsWith("Row 2 was mis-scored");
        assertThat(account()).contains("A white key peg was left out.");

        app.repairs.apply(repairs().lead().orElseThrow());
        background.finishAll();
        app.explanation.copy();
        assertThat(app.verdict.state.get().detail().spoken())
                .isEqualTo("The secret showed that row 2 was mis-scored at first.");
        assertThat(clipboard)
                .contains(
                        "1 row was mis-scored at first", "Row 2 was corrected from 1 black 0 white to 1 black 1 white.")
                .doesNotContain("cleared", "scored correctly");
    }

    @Test
    void settingAProvedSlipAsideClearsNobody() {
        playASlip();
        app.rows.perform(RowState.Action.SET_ASIDE, new RowIndex(1));
        perform(VerdictState.Command.REVEAL);
        play("134");

        assertThat(account())
                .anyMatch(line -> line.startsWith("Row 2, which is set aside"))
                .noneMatch(line -> line.contains("correctly"));
    }

    @Test
    void theSettingGuardsTheHintsBeforeAnythingShowsAndIsKept() throws IOException {
        play("11200");
        app.settings.chooseMakerMaySlip(true);
        assertThat(entry().dimmed()).isEmpty();
        close();
        open();
        background.finishAll();

        assertThat(title()).endsWith("codes fit");
        assertThat(count()).startsWith("64 codes fit with at most one wrong row.");
        assertThat(entry().dimmed()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    @Tag("slow")
    void theComputerFindsEveryCodeThroughASlip(Strength strength) {
        app.setup.chooseMode(Mode.MAKE);
        app.setup.chooseOpponent(strength);
        Rules rules = new Rules(3, 4);
        for (Code secret : BruteForce.codes(rules)) {
            app.setup.newGame();
            letTheComputerGuess();
            for (int row = 0; row < 12 && !entry().finished(); row++) {
                Code guess = Texts.code(labels(entry().pegs()));
                Clue truth = new Clue(guess, Scoring.STANDARD.score(secret, guess));
                Clue said =
                        row == 1 && !truth.claimsWin() ? RandomPositions.slipped(truth, rules, new Random(row)) : truth;
                submit(KeysText.write(said.feedback()));
                letTheComputerGuess();
            }
            assertThat(Texts.code(labels(app.rows.state.get().secret()))).isEqualTo(secret);
        }
    }

    /** Its job is the newest, so the analysis of each position need not be run. */
    private void letTheComputerGuess() {
        while (entry().place() == EntryState.Place.NOWHERE && !entry().finished()) {
            background.finishLatest();
        }
    }
}
