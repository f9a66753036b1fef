package mastermind.notation.save;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Random;
import mastermind.game.Game;
import mastermind.game.Origin;
import mastermind.game.SavedGame;
import mastermind.notation.text.BadInput;
import org.junit.jupiter.api.Test;

class ChallengeNumberTest {
    /** The checksum keeps a fuzzer from reaching this reader. */
    @Test
    void anyNumberIsRefusedOrIsAGameThatCanBeSaved() throws BadInput {
        Random random = new Random(1);
        int games = 0;
        for (int tried = 0; tried < 60_000; tried++) {
            Game game;
            try {
                game = ChallengeNumber.game(new BigInteger(random.nextInt(120), random), Origin.counted(1));
            } catch (IllegalArgumentException refused) {
                continue;
            }
            games++;
            assertThat(SaveReader.read(SaveWriter.write(new SavedGame(game))).game())
                    .isEqualTo(game);
        }
        assertThat(games).isGreaterThan(100);
    }
}
