package mastermind.window.view;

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
                row < 4 && !Player.onFx(() -> player.app.board.entry().state().finished());
                row++) {
            player.awaitIdle();
            player.click("#advice-use");
            Score score = Scoring.STANDARD.score(secret, Texts.code(String.join("", player.pegs("#entry"))));
            player.enter("" + score.black() + score.white());
        }

        player.awaitVerdict("Solved");
        player.awaitIdle();
        assertThat(player.spoken("#cause")).startsWith("The likeliest cause is a slip in row 1");
        assertThat(player.row(1).getAccessibleText())
                .contains("1 in place.", "The true score is 1 in place and 1 misplaced.");
    }

    @Test
    void aRowIsMarkedAsForgottenWithTheMouse() {
        player.click("#mode-assist", "#colour-1", "#colour-1", "#colour-2", "#colour-2");
        player.choose("Forgotten");
        player.click("#submit");

        player.awaitConsistent();
        assertThat(player.row(1).getAccessibleText()).contains("not known");
    }
}
