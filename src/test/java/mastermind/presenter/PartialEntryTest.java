package mastermind.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Optional;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.presenter.panel.VerdictState;
import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;
import mastermind.rules.RowIndex;
import mastermind.testing.CustomGames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PartialEntryTest extends PresenterFixture {
    private void startWithRule(FeedbackKind rule, Optional<Maker> maker) {
        app.setup.startCustom(CustomGames.of("3", "4", true, rule, maker, "", ""));
        background.finishAll();
    }

    @ParameterizedTest
    @CsvSource({
        "112?, ? ?",
        "112??, ? ?",
        "112 1 ?, 1 ?",
        "112t2, total 2",
        "112 total 2, total 2",
        "112 t 3 2, total 2",
        "1120?, 0 ?"
    })
    void whatIsNotKnownIsTypedAndKept(String keys, String feedback) throws IOException {
        play(keys);
        close();
        open();

        assertThat(rows()).containsExactly("112 " + feedback);
    }

    @Test
    void whitesWithoutBlacksAreRefusedWithTheReason() {
        play("112?1");

        assertThat(rows()).isEmpty();
        assertThat(entry().warning().orElseThrow().reason().spoken())
                .startsWith("Whites cannot be used without the blacks.");
    }

    @Test
    void backspaceTakesAQuestionMarkBack() {
        type("112?");
        app.draft.backspace();

        assertThat(entry().feedback()).isEqualTo(Feedback.NONE);
        assertThat(labels(entry().pegs())).isEqualTo("112");
    }

    @Test
    void fillingInAForgottenRowIsNoCorrection() {
        play("112?");
        app.rows.correct(new RowIndex(0), 3);
        type("11");
        app.entry.submit();

        assertThat(rows()).containsExactly("112 1 1");
        assertThat(row(0).tag()).isEmpty();
    }

    @Test
    void underARuleOfTotalsAFullTotalAsksWhetherItWonAndIsNotOfferedAgain() {
        startWithRule(FeedbackKind.TOTAL, Optional.empty());
        play("1233");
        assertThat(entry().warning().orElseThrow().asksIfWon()).isTrue();
        app.entry.enterAnyway();
        background.finishAll();
        assertThat(smallest()).isEqualTo("132");
        assertThat(count()).startsWith("5 codes fit.");

        play("3213");
        app.entry.enterAsWin();
        assertThat(title()).isEqualTo("Solved in 2 guesses");
    }

    @ParameterizedTest
    @CsvSource({"BLACK, HONEST", "TOTAL, HONEST", "BLACK, EVASIVE", "TOTAL, EVASIVE", "BLACK, LIAR", "TOTAL, LIAR"})
    void theHintsWinAGameOfOneCount(FeedbackKind rule, Maker maker) {
        app.setup.chooseMode(Mode.BREAK);
        app.setup.startCustom(CustomGames.of("3", "4", true, rule, Optional.of(maker), "", "5"));
        perform(VerdictState.Command.SHOW_SOLVER);
        while (!entry().finished()) {
            play(labels(advice().offer().pegs()));
        }

        assertThat(title()).startsWith("Solved");
        assertThat(row(0).feedback().orElseThrow().kind()).isEqualTo(rule);
    }
}
