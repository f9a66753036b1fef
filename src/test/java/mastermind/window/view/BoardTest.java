package mastermind.window.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import mastermind.window.Buttons;
import mastermind.window.parts.PegMark;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Playing on the board itself: pegs, notes and peg sets. */
class BoardTest extends WindowFixture {
    private List<String> secretOfTheFirstGame() {
        player.choose("Give up");
        player.click("#command-giveUp");
        player.awaitVerdict("Here is the code");
        List<String> secret = player.pegs("#secret");
        player.click("#menu-undo");
        return secret;
    }

    @Test
    void pegsArePlacedSwappedAndTakenOutByMouse() {
        player.click("#slot-3", "#colour-5", "#colour-6", "#colour-1");
        assertThat(player.pegs("#entry")).containsExactly("1", "", "5", "6");
        player.drag("#slot-1").dropTo("#slot-4");
        player.click("#slot-3");
        assertThat(player.pegs("#entry")).containsExactly("6", "", "", "1");
        player.drag("#slot-4").dropTo("#headline");
        player.drag("#colour-2")
                .dropTo(player.from(player.row(5)).lookup(".peg").nth(1).<Node>query());
        assertThat(player.pegs("#entry")).containsExactly("6", "2", "", "");
        player.click("#menu-undo");
        assertThat(player.pegs("#entry")).containsExactly("6", "", "", "");
    }

    @Test
    void aGameWithNotesByMouseAlone() {
        List<String> secret = secretOfTheFirstGame();
        player.click("#colour-" + secret.get(0), "#colour-1", "#colour-1", "#colour-1");
        player.rightClickOn("#slot-1").rightClickOn("#colour-6");
        player.click("#submit", "#note-2-1", "#note-3-2", "#note-3-2");
        player.rightClickOn("#colour-2");
        assertThat(Stream.of("#colour-6", "#note-4-6", "#colour-2", "#note-2-1", "#note-3-2", "#slot-1")
                        .map(player::marks))
                .containsExactly(
                        Set.of(PegMark.CROSSED),
                        Set.of(PegMark.CROSSED),
                        Set.of(PegMark.CROSSED),
                        Set.of(PegMark.CROSSED),
                        Set.of(PegMark.SURE),
                        Set.of(PegMark.HELD));
        secret.subList(1, 4).forEach(colour -> player.click("#colour-" + colour));
        player.click("#submit");
        player.awaitVerdict("Solved in 2 guesses");
    }

    @ParameterizedTest
    @CsvSource({"6, 2, #note-2-3", "100, 40, #note-2-41"})
    void notesAreTakenByKeyboardAlone(String colours, int down, String marked) {
        player.interact(() -> Buttons.startCustom(player.app, "pegs: 4 / colours: " + colours));
        player.write("3 ", 0)
                .push(KeyCode.SHORTCUT, KeyCode.P)
                .push(KeyCode.SHORTCUT, KeyCode.G)
                .type(KeyCode.RIGHT);
        player.type(KeyCode.DOWN, down);
        player.type(KeyCode.SPACE, KeyCode.ESCAPE);
        player.enter("4 4 4 ");
        assertThat(player.marks(marked)).containsExactly(PegMark.CROSSED);
        assertThat(player.pegs("#entry")).containsExactly("3", "", "", "");
    }

    @Test
    void aGameWithASetOfThePlayersOwn() {
        player.click("#mode-assist");
        player.enter("123410");
        player.choose("Make or change a set…");
        player.fill("#set-name", "Kitchen");
        player.fill("#peg-name-1", "light blue");
        player.click("#set-add");
        player.fill("#peg-name-7", "green");
        player.await(
                "the problem",
                () -> player.lookup("#peg-set").query().getAccessibleText().contains("Two pegs are named"));
        player.fill("#peg-name-7", "empty");
        player.choose("Red and white");
        player.click("#set-save");
        assertThat(player.row(1).getAccessibleText()).isEqualTo("Row 1: light blue, green, blue, yellow; 1 in place.");
        assertThat(Player.onFx(() ->
                        player.row(1).lookup(".key") instanceof Circle key && ((Color) key.getFill()).getRed() > 0.7))
                .isTrue();
        player.click(
                "#colour-1",
                "#colour-7",
                "#colour-7",
                "#colour-7",
                "#more-black",
                "#more-black",
                "#more-black",
                "#more-black",
                "#submit");
        player.awaitVerdict("Solved in 2 guesses");
    }

    @Test
    void theControlsKeepTheirPlacesThroughHintsAndWarnings() {
        player.enter("1123");
        List<Node> controls = new ArrayList<>();
        Stream.of("#command-hint", "#submit", "#colour-6", "#menu-undo", "#bar-new", "#slot-1", "#note-1-1")
                .forEach(id -> controls.add(player.lookup(id).query()));
        List<Bounds> before = controls.stream().map(player::place).toList();
        List<Runnable> steps = new ArrayList<>(Collections.nCopies(6, () -> player.clickOn(controls.get(0))));
        steps.addAll(List.of(
                () -> player.click("#submit"),
                () -> player.enter("1123"),
                () -> player.choose("Show the best guess"),
                () -> player.choose("Give up", "Keep playing")));
        for (Runnable step : steps) {
            step.run();
            player.awaitVerdict("Row 2 of 10");
            assertThat(controls.stream().map(player::place)).isEqualTo(before);
        }
    }

    @Test
    void aWinIsCelebratedOnlyWithMotion() {
        player.click("#mode-assist");
        Pane confetti = player.lookup("#confetti").queryAs(Pane.class);
        AtomicInteger changes = new AtomicInteger();
        player.interact(
                () -> confetti.getChildren().addListener((InvalidationListener) changed -> changes.incrementAndGet()));
        player.enter("112240");
        player.click("#menu-undo");
        assertThat(changes).hasValue(0);
        player.choose("Motion");
        player.enter("112240");
        assertThat(changes).hasPositiveValue();
    }
}
