package mastermind.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeoutException;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import mastermind.game.Alphabets;
import mastermind.game.Game;
import mastermind.rules.Board;
import mastermind.testing.RandomClues;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayoutTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource({"900, 600", "1366, 720", "1900, 1100"})
    void theControlsAndTheLastRowAreWhollyInViewAtTheRememberedSize(int width, int height)
            throws IOException, TimeoutException {
        try (Player player = Player.inWindowOf(width, height, home)) {
            assertThat(List.of(player.stage.getWidth(), player.stage.getHeight()))
                    .containsExactly((double) width, (double) height);
            for (Board board : List.of(new Board(10, 100), new Board(16, 100), Board.CLASSIC)) {
                Game game = Game.copiedFrom(
                        RandomClues.honest(board, 30, new Random(1)), Alphabets.fromOne(board.colours()));
                player.load(game);
                player.interact(player.app.status::cancel);

                awaitWithin(player, ".board", "#entry", "#submit", "#more-white", "#slot-" + board.pegs());
                awaitWithin(player, "#rows", "#row-30 .peg");
                awaitWithin(player, ".root", ".board", ".verdict", "#redo", "#colour-" + board.colours());
            }
        }
    }

    private static void awaitWithin(Player player, String outer, String... inner) {
        for (String query : inner) {
            player.await(query + " within " + outer, () -> {
                Bounds room = inScene(player.stage.getScene().lookup(outer));
                return player.stage.getScene().getRoot().lookupAll(query).stream()
                        .anyMatch(node -> Player.isShown(node) && room.contains(inScene(node)));
            });
        }
    }

    private static Bounds inScene(Node node) {
        return node.localToScene(node.getLayoutBounds());
    }
}
