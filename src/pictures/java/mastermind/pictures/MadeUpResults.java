package mastermind.pictures;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import mastermind.game.Maker;
import mastermind.rules.Rules;
import mastermind.store.Store;
import mastermind.testing.Results;

/** A data folder with results, so that the statistics have something to show. */
final class MadeUpResults {
    private MadeUpResults() {}

    static Path homeIn(Path folder, Rules rules) throws IOException {
        Path home = Files.createTempDirectory(folder, "home");
        Random random = new Random(3);
        try (Store store = new Store(home, problem -> {})) {
            for (int game = 0; game < 30; game++) {
                int guesses = 2 * rules.pegs() - 5 + random.nextInt(3) + random.nextInt(4);
                store.record(Results.ofGame(game, rules, Maker.HONEST, game % 10 > 0, guesses, game % 4 == 0)
                        .withLost(random.nextDouble() * (1.5 - game / 30.0)));
            }
        }
        return home;
    }
}
