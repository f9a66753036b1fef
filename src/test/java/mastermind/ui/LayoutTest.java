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
import mastermind.game.SavedGame;
import mastermind.notation.GameWriter;
import mastermind.rules.Board;
import mastermind.rules.Clue;
import mastermind.rules.Clues;
import mastermind.rules.Feedback;
import mastermind.testing.RandomClues;
import mastermind.wording.Names;
import org.junit.jupiter.api.Test;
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
                player.interact(() -> player.app.imports.paste(GameWriter.save(new SavedGame(game))));
                player.await(
                        "the game", () -> player.app.setup.state.get().board().equals(Names.board(board)));
                player.interact(player.app.status::cancel);

                awaitWithin(player, ".board", "#entry", "#submit", "#more-white", "#slot-" + board.pegs());
                awaitWithin(player, "#rows", "#row-30 .more", "#row-30 .peg");
                awaitWithin(player, ".root", ".board", ".verdict", "#redo", "#colour-" + board.colours());
            }
        }
    }

    @Test
    void theLastRowStaysInViewWhenItsNoteArrives() throws IOException, TimeoutException {
        try (Player player = Player.inWindowOf(1366, 720, home)) {
            Clues honest = RandomClues.honest(new Board(4, 5), 99, new Random(1));
            Game game = Game.copiedFrom(
                    honest.with(new Clue(honest.row(0).guess(), Feedback.of(3, 1))), Alphabets.fromOne(5));

            player.interact(() -> player.app.imports.paste(GameWriter.save(new SavedGame(game))));
            player.awaitVerdict("The code-maker is cheating");
            player.awaitIdle();

            awaitWithin(player, "#rows", "#row-100 .note");
        }
    }

    private static void awaitWithin(Player player, String outer, String... inner) {
        for (String query : inner) {
            player.await(query + " within " + outer, () -> {
                Bounds room = inScene(player.stage.getScene().lookup(outer));
                return player.stage.getScene().getRoot().lookupAll(query).stream()
                        .anyMatch(node -> isShown(node) && room.contains(inScene(node)));
            });
        }
    }

    private static boolean isShown(Node node) {
        return node == null || (node.isVisible() && isShown(node.getParent()));
    }

    private static Bounds inScene(Node node) {
        return node.localToScene(node.getLayoutBounds());
    }
}
