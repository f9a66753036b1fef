package mastermind.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.notation.text.Spelling;
import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;
import mastermind.rules.RowIndex;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PartialEntryTest extends Driver {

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
        restart();

        assertThat(rows()).containsExactly("112 " + feedback);
    }

    @Test
    void whitesWithoutBlacksAreRefusedWithTheReason() {
        play("112?1");

        assertThat(rows()).isEmpty();
        assertThat(warning()).startsWith("Say how many are in place too");
    }

    @Test
    void backspaceTakesAQuestionMarkBack() {
        type("112?");
        draft().backspace();

        assertThat(typedScore()).isEqualTo(Feedback.NONE);
        assertThat(typed()).isEqualTo("112");
    }

    @Test
    void fillingInAForgottenRowIsNoCorrection() {
        play("112?");
        board().correct(new RowIndex(0), 3);
        type("11");
        enter();

        assertThat(rows()).containsExactly("112 1 1");
        assertThat(row(0).tag()).isEmpty();
    }

    @Test
    void underARuleOfTotalsAFullTotalAsksWhetherItWonAndIsNotOfferedAgain() {
        custom(SMALL + " / feedback: total");
        play("1233");
        assertThat(offers("Not yet")).isTrue();
        shiftEnter();
        settle();
        assertThat(smallest()).isEqualTo("132");
        assertThat(title()).isEqualTo("5 codes fit");

        play("3213");
        click("That was the code");
        assertThat(title()).isEqualTo("Solved in 2 guesses");
    }

    @ParameterizedTest
    @CsvSource({"BLACK, HONEST", "TOTAL, HONEST", "BLACK, EVASIVE", "TOTAL, EVASIVE", "BLACK, LIAR", "TOTAL, LIAR"})
    void theHintsWinAGameOfOneCount(FeedbackKind rule, Maker maker) {
        goTo(Mode.BREAK);
        custom(maker, "pegs: 3 / colours: 4 / feedback: " + Spelling.of(rule) + " / seed: 5");

        while (!entry().finished()) {
            play(bestGuess());
        }

        assertThat(title()).startsWith("Solved");
        assertThat(row(0).feedback().orElseThrow().kind()).isEqualTo(rule);
    }
}
