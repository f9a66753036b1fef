package mastermind.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import mastermind.game.Maker;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Test;

class EntryTest extends PresenterFixture {
    @Test
    void anUntouchedScoreIsAskedAboutOnce() {
        app.draft.use(Texts.code("123"));
        app.entry.submit();
        assertThat(rows()).isEmpty();
        assertThat(warning()).startsWith("You have not entered a score");

        app.entry.submit();
        submit("44400");

        assertThat(rows()).containsExactly("123 0 0", "444 0 0");
    }

    @Test
    void aRowThatIsUndoneInPlayIsTypedOverFromItsFirstSlot() {
        play(miss(startBreak(Maker.HONEST)));
        app.setup.undo();
        type("342");

        assertThat(labels(entry().pegs())).isEqualTo("342");
    }

    @Test
    void aRowThatIsUndoneInAssistIsTypedOverAndItsOldScoreIsNotTakenOnTrust() {
        play("12310");
        app.setup.undo();
        type("342");
        app.entry.submit();

        assertThat(labels(entry().pegs())).isEqualTo("342");
        assertThat(warning()).startsWith("You have not entered a score");
    }
}
