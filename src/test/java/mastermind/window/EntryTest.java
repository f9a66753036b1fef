package mastermind.window;

import static org.assertj.core.api.Assertions.assertThat;

import mastermind.game.Maker;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Test;

class EntryTest extends Driver {
    @Test
    void anUntouchedScoreIsAskedAboutOnce() {
        draft().use(Texts.code("123"));
        enter();
        assertThat(rows()).isEmpty();
        assertThat(warning()).startsWith("You have not entered a score");

        enter();
        submit("44400");

        assertThat(rows()).containsExactly("123 0 0", "444 0 0");
    }

    @Test
    void aRowThatIsUndoneInPlayIsTypedOverFromItsFirstSlot() {
        play(miss(startBreak(Maker.HONEST)));
        click("Undo");
        type("342");

        assertThat(typed()).isEqualTo("342");
    }

    @Test
    void aRowThatIsUndoneInAssistIsTypedOverAndItsOldScoreIsNotTakenOnTrust() {
        play("12310");
        click("Undo");
        type("342");
        enter();

        assertThat(typed()).isEqualTo("342");
        assertThat(warning()).startsWith("You have not entered a score");
    }
}
