package mastermind.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import mastermind.rules.Code;
import mastermind.rules.Score;
import mastermind.rules.Scoring;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Test;

class SlipWindowTest extends WindowFixture {
    @Test
    void aGameInAssistIsWonThroughASlipThatIsNeverCorrected() {
        Code secret = Texts.code("2325");
        player.click("#mode-assist");
        Stream.of("112310", "341101", "145202", "416201").forEach(player::enter);
        player.awaitVerdict("No code fits");

        for (int row = 0;
                row < 4 && !Player.onFx(() -> player.app.entry.state.get().finished());
                row++) {
            player.awaitIdle();
            player.click("#use-play-on");
            Score score = Scoring.STANDARD.score(secret, Texts.code(String.join("", player.pegs("#entry"))));
            player.enter("" + score.black() + score.white());
        }

        player.awaitVerdict("Solved");
        assertThat(player.spoken("#verdict-detail")).startsWith("Row 1 was mis-scored");
        assertThat(player.row(1).getAccessibleText()).contains("1 in place.", "it should be 1 black 1 white");
    }

    @Test
    void aRowIsMarkedAsForgottenWithTheMouse() {
        player.click(
                "#mode-assist",
                "#colour-1",
                "#colour-1",
                "#colour-2",
                "#colour-2",
                "#keys-known",
                "Forgotten",
                "#submit");

        player.awaitConsistent();
        assertThat(player.row(1).getAccessibleText()).contains("not known");
    }
}
