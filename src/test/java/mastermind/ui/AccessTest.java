package mastermind.ui;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.geometry.Dimension2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.AccessibleAction;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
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
        assertThat(player.spoken(".verdict")).isEqualTo("256 codes fit. The smallest is red 1, blue 3, blue 3, blue 3");
        player.enter("33300");
        assertThat(player.spoken("#entry")).startsWith("Row 2 scored nothing.");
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
                        .contains("1,296 codes fit."));
        assertThat(player.spoken("#entry")).startsWith("Nothing to go on yet");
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
                .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "\"", KeyCode.QUOTEDBL, false, true, false, true)));
        player.awaitVerdict("Copy in a game");
    }

    @Test
    void aShortcutThatTheSystemFiresUnderADialogLeavesTheGameAlone() {
        player.write("12", 0).push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.N);
        player.click("#custom-pegs");
        player.interact(() -> player.menuItem("Undo").fire());
        assertThat(player.app.entry.state.get().cursor()).isEqualTo(2);
    }

    @Test
    void anEnterThatIsHeldDownDoesNotStartTheNextGame() {
        player.click("#mode-assist");
        player.write("112240", 0).press(KeyCode.ENTER);
        player.interact(() -> player.stage
                .getScene()
                .getFocusOwner()
                .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ENTER, false, false, false, false)));
        assertThat(player.text("#verdict")).isEqualTo("Solved in 1 guess");
    }

    @Test
    void theSmallestWindowFitsAFullHdScreenAtDoubleScale() {
        assertThat(WindowSize.within(new Rectangle2D(0, 0, 960, 516), 900, 600)).isEqualTo(new Dimension2D(900, 516));
    }
}
