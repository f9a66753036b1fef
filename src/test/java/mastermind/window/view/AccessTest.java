package mastermind.window.view;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.AccessibleAction;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import mastermind.window.parts.HostSystem;
import org.junit.jupiter.api.Test;

class AccessTest extends WindowFixture {
    @Test
    void rowsTheEntryAndTheVerdictHaveSpokenText() {
        player.click("#mode-assist");
        player.enter("112210");
        player.write("3", 0);
        player.awaitVerdict("256 codes fit");
        assertThat(player.row(1).getAccessibleText()).isEqualTo("Row 1: red 1, red 1, green 2, green 2; 1 in place.");
        assertThat(player.spoken("#entry")).contains("blue 3, empty, empty, empty", "slot 2");
        assertThat(player.spoken("#headline"))
                .isEqualTo("256 codes fit\nThe first in order is red 1, blue 3, blue 3, blue 3.");
        player.enter("33300");
        assertThat(player.spoken("#entry")).startsWith("Row 2 scored 0 in place and 0 misplaced.");
    }

    @Test
    void aHintIsSpokenWhereTheFocusIs() {
        player.push(KeyCode.SHORTCUT, KeyCode.I);
        player.await(
                "the hint",
                () -> player.stage
                        .getScene()
                        .getFocusOwner()
                        .getAccessibleText()
                        .contains("There is no row to reason from yet."));
        assertThat(player.spoken("#entry")).startsWith("What the rows tell");
    }

    @Test
    void aScreenReaderCanPressAColour() {
        player.interact(() -> player.lookup("#colour-6").query().executeAccessibleAction(AccessibleAction.FIRE));
        assertThat(player.pegs("#entry")).startsWith("6");
    }

    @Test
    void theModesAreChosenOnAnAzertyKeyboard() {
        player.interact(() -> player.lookup("#entry")
                .query()
                .fireEvent(new KeyEvent(
                        KeyEvent.KEY_PRESSED,
                        "",
                        "\"",
                        KeyCode.QUOTEDBL,
                        false,
                        !HostSystem.MAC,
                        false,
                        HostSystem.MAC)));
        player.await("the puzzles", () -> player.app.shared.session().game().isPuzzle());
    }

    @Test
    void aShortcutThatTheSystemFiresUnderADialogLeavesTheGameAlone() {
        player.write("12", 0).push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.N);
        player.click("#custom-pegs");
        player.interact(() -> player.menuItem("Undo").fire());
        assertThat(player.app.board.entry().state().entry().cursor()).isEqualTo(2);
    }

    @Test
    void anEnterThatIsHeldDownDoesNotStartTheNextGame() {
        player.click("#mode-assist");
        player.write("112240", 0).press(KeyCode.ENTER);
        player.interact(() -> player.stage
                .getScene()
                .getFocusOwner()
                .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ENTER, false, false, false, false)));
        assertThat(player.title()).isEqualTo("Solved in 1 guess");
    }
}
