package mastermind.window.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.TimeoutException;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import mastermind.game.Alphabets;
import mastermind.game.Game;
import mastermind.rules.Rules;
import mastermind.testing.RandomPositions;
import mastermind.window.parts.Notices;
import mastermind.window.setup.Preset;
import mastermind.wording.Words;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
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
            for (Rules rules : List.of(new Rules(10, 100), new Rules(16, 100), Rules.CLASSIC)) {
                Game game = Game.copiedFrom(
                        RandomPositions.honest(rules, 30, new Random(1)), Alphabets.fromOne(rules.colours()));
                player.load(game);
                awaitWithin(player, "#advice", "#advice-use");
                player.interact(player.app.shared.analysis()::stop);

                awaitWithin(player, ".board", "#entry", "#submit", "#more-white", "#slot-" + rules.pegs());
                assertThat(player.place(player.row(30)).getMaxY())
                        .isCloseTo(player.place(player.lookup("#entry").query()).getMinY(), Offset.offset(1.0));
                awaitWithin(player, ".root", ".board", "#headline", "#bar-new", "#colour-" + rules.colours());
            }
        }
    }

    @Test
    void aClassicOrSuperGameIsWholeAtAnySizeAndItsPegsGrow() throws IOException, TimeoutException {
        List<Double> pegs = new ArrayList<>();
        for (int height : List.of(600, 1100)) {
            try (Player player = Player.inWindowOf(height * 3 / 2, height, home)) {
                for (Preset preset : List.of(Preset.SUPER, Preset.CLASSIC)) {
                    player.choose(Words.of("preset.choice", preset));
                    int last = player.app.board.rows().state().limit().orElseThrow();
                    player.await(
                            "the rows", () -> player.lookup(".row").queryAll().size() == last);
                    assertThat(player.place(player.lookup(".board").query()).contains(player.place(player.row(last))))
                            .isTrue();
                }
                pegs.add(player.place(player.lookup("#slot-1").query()).getWidth());
            }
        }
        assertThat(pegs.get(1)).isGreaterThan(1.7 * pegs.get(0));
    }

    private static void awaitWithin(Player player, String outer, String... inner) {
        for (String query : inner) {
            player.await(query + " within " + outer, () -> {
                Node room = player.stage.getScene().lookup(outer);
                return room != null
                        && player.stage.getScene().getRoot().lookupAll(query).stream()
                                .anyMatch(node ->
                                        Player.isShown(node) && inScene(room).contains(inScene(node)));
            });
        }
    }

    private static Bounds inScene(Node node) {
        return node.localToScene(node.getLayoutBounds());
    }

    @Test
    void inTheSmallestWindowTheCalendarIsWholeAndAProblemCoversNothing() throws IOException, TimeoutException {
        try (Player player = Player.inWindowOf(900, 600, home)) {
            player.interact(() -> player.app.shared.notices().problem(Notices.Topic.OTHER, "A problem."));
            player.await(
                    "the problem", () -> player.lookup("#problems").tryQuery().isPresent());
            assertThat(player.place(player.lookup("#problems").query()).getMaxY())
                    .isLessThanOrEqualTo(
                            player.place(player.lookup(".board").query()).getMinY());

            player.click("#notice-dismiss", "#today-name", "#today-lastMonth");
            awaitWithin(player, "#calendar .scroll-pane", "#day-1", "#day-28");
            LocalDate first = player.app.shared.navigation().day().orElseThrow().withDayOfMonth(1);
            String weekday = first.getDayOfWeek().getDisplayName(TextStyle.SHORT, Locale.ENGLISH);
            assertThat(player.place(player.lookup(weekday).query()).getCenterX())
                    .isCloseTo(player.place(player.lookup("#day-1").query()).getCenterX(), Offset.offset(1.0));
        }
    }
}
