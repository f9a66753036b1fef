package mastermind.window.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.InputMethodEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import mastermind.game.Mode;
import mastermind.game.Strength;
import mastermind.rules.Code;
import mastermind.rules.Score;
import mastermind.rules.Scoring;
import mastermind.testing.Texts;
import mastermind.window.Buttons;
import mastermind.window.parts.HostSystem;
import mastermind.window.parts.PegMark;
import mastermind.window.parts.view.Theme;
import mastermind.window.setup.Preset;
import mastermind.wording.Language;
import mastermind.wording.Words;
import org.junit.jupiter.api.Test;

class WindowTest extends WindowFixture {
    @Test
    void aWholeGameByMouse() {
        player.click("#mode-assist", "#colour-1", "#colour-1", "#colour-2", "#colour-2", "#more-black", "#submit");
        player.drag(player.row(1).lookup(".peg")).dropTo("#slot-1");
        player.drag("#colour-3").dropTo("#slot-2");
        player.click("#colour-4", "#colour-4", "#more-white", "#submit");
        player.click(
                "#colour-3",
                "#colour-5",
                "#colour-2",
                "#colour-6",
                "#more-black",
                "#more-white",
                "#more-white",
                "#submit");
        player.awaitVerdict("7 codes fit");
        assertThat(player.pegs(player.row(2))).containsExactly("1", "3", "4", "4");
        player.await("the advice", () -> player.pegs("#advice .large").equals(List.of("3", "6", "3", "2")));

        player.click("#advice-use", "#more-black", "#more-black", "#more-black", "#more-black", "#submit");

        player.awaitVerdict("Solved in 4 guesses");
    }

    @Test
    void aWholeGameByKeyboardWithColoursPastNine() {
        player.push(KeyCode.SHORTCUT, KeyCode.DIGIT5);
        player.interact(() -> Buttons.startCustom(player.app, "pegs: 3 / colours: " + "100"));
        player.enter("100 7 42 0 3");
        player.enter("7 42 100 0 3");
        player.await("the sole code", () -> player.pegs("#advice .large").equals(List.of("42", "100", "7")));

        player.push(KeyCode.SHORTCUT, KeyCode.U);
        player.enter("3");

        player.awaitVerdict("Solved in 3 guesses");
        assertThat(player.lookup("#headline").query().isFocused()).isTrue();
        player.type(KeyCode.ENTER);
        assertThat(player.app.board.rows().state().rows()).isEmpty();
        assertThat(player.lookup("#entry").query().isFocused()).isTrue();
    }

    @Test
    void cheatingIsFlaggedAndCorrectedInPlaceByKeyboard() {
        player.click("#mode-assist");
        player.enter("112231");
        assertThat(player.spoken("#warning")).contains("cannot be misplaced");
        player.click("#entry-anyway");
        player.awaitVerdict("No code fits");

        player.push(KeyCode.SHORTCUT, KeyCode.E).type(KeyCode.ENTER, KeyCode.END);
        player.enter("30");
        player.awaitConsistent();

        player.click("#menu-undo");
        player.awaitVerdict("No code fits");
    }

    @Test
    void anyRepairIsUnfoldedAndAppliedAndTheGameIsWon() {
        player.click("#mode-assist");
        List.of("112200", "352612", "146211", "222210").forEach(player::enter);
        player.awaitVerdict("No code fits");
        player.awaitIdle();

        player.click("#slip-others", "Change row 1 to 1 in place and 0 misplaced");
        player.awaitConsistent();
        player.enter("363240");

        player.awaitVerdict("Solved in 5 guesses");
    }

    @Test
    void aPasteThatFailsIsMendedWhileItsPreviewFollows() {
        player.interact(() -> player.app.imports.paste("1122 1 0\n344 0 1"));
        player.await(
                "the marked line",
                () -> player.lookup(".line-shade")
                        .match(Player::isShown)
                        .tryQuery()
                        .isPresent());
        assertThat(player.spoken("#import")).contains("The code has 3 pegs");

        player.write("1", 0);
        player.click("#import-accept");
        player.awaitConsistent();
        assertThat(player.pegs(player.row(2))).containsExactly("1", "3", "4", "4");
    }

    @Test
    void theFirstLaunchIsAClassicGameThatTheHintsCanWin() {
        assertThat(player.pegs("#secret")).containsExactly("?", "?", "?", "?");
        player.enter("1123");
        while (!player.title().startsWith("Solved")) {
            player.click("#command-hint", "#command-best");
            player.await(
                    "the advice",
                    () -> player.lookup("#advice-use").tryQuery().isPresent()
                            || player.lookup("#advice-showCode").tryQuery().isPresent());
            if (player.lookup("#advice-showCode").tryQuery().isPresent()) {
                player.click("#advice-showCode");
            }
            player.click("#advice-use", "#submit");
        }
        player.awaitIdle();
        assertThat(player.pegs("#secret")).doesNotContain("?");

        player.push(KeyCode.SHORTCUT, KeyCode.T);
        player.await(
                "the statistics", () -> player.lookup("win in a row").tryQuery().isPresent());
    }

    @Test
    void theComputerFindsThePlayersSecret() {
        Code secret = Texts.code("3632");
        player.choose("Make a code", Words.of("opponent.choice", Strength.STEADY));
        for (boolean found = false; !found; ) {
            player.await(
                    "a guess", () -> player.app.board.entry().state().entry().purpose().takesFeedback);
            Score feedback = Scoring.STANDARD.score(
                    secret, Texts.code(String.join("", player.pegs("#entry").subList(0, 4))));
            player.enter(feedback.black() + "" + feedback.white());
            found = feedback.black() == 4;
        }
        player.awaitVerdict("I found it");
        assertThat(player.pegs("#secret")).containsExactly("3", "6", "3", "2");
    }

    @Test
    void aPuzzleIsSolvedByHintsAlone() {
        player.click("#mode-puzzle", "#command-hint", "#hint-show");
        for (List<String> labels = Player.onFx(() -> Buttons.labels(player.app));
                labels.contains("Next step") || labels.contains("Go on");
                labels = Player.onFx(() -> Buttons.labels(player.app))) {
            if (labels.contains("Go on")) {
                player.click("#hint-goOn");
            } else {
                player.interact(() -> player.lookup("#hint-note").queryButton().fire());
                player.click("#hint-next");
            }
        }
        for (int slot = 1; slot <= 4; slot++) {
            String place = "#note-" + slot + "-";
            player.click("#colour-"
                    + IntStream.rangeClosed(1, 6)
                            .filter(colour -> player.marks(place + colour).contains(PegMark.SURE))
                            .findFirst()
                            .orElseThrow());
        }
        player.click("#submit");

        player.awaitVerdict("Puzzle solved");
    }

    @Test
    void whyOffersEachFactThatAStepBuildsOn() {
        player.click("#mode-assist");
        List.of("112200", "334400", "135611").forEach(player::enter);
        player.click("#advice-explain", "#hint-show", "#hint-next", "#hint-next", "#why");
        player.click(".custom-menu-item");

        assertThat(player.spoken("#hint")).startsWith("No hits");
    }

    @Test
    void aPastedGameIsShownAsPegsBeforeItIsAccepted() {
        player.interact(
                () -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, "red red blue 0 0\n")));
        player.push(KeyCode.SHORTCUT, KeyCode.V);

        player.click("#import-accept");

        player.awaitConsistent();
        assertThat(player.pegs("#headline")).containsExactly("G", "G", "G");
    }

    @Test
    void theMenusWorkByKeyboardWithoutSubmittingTheRow() {
        player.write("1122", 0);
        Menu game = player.lookup(".menu-bar").queryAs(MenuBar.class).getMenus().get(1);

        assumeFalse(HostSystem.MAC, "A Mac has the menus in its own bar, with no mnemonics");
        player.type(KeyCode.F10, KeyCode.RIGHT, KeyCode.ENTER);
        player.await("the menu", game::isShowing);
        player.type(KeyCode.ESCAPE)
                .press(KeyCode.ALT, KeyCode.V)
                .release(KeyCode.ALT)
                .release(KeyCode.V);
        player.type(KeyCode.DOWN, Mode.values().length + 2).type(KeyCode.ENTER);

        assertThat(player.app.shared.settings().dark()).isTrue();
        assertThat(player.app.board.rows().state().rows()).isEmpty();
    }

    @Test
    void anUnexpectedErrorIsShownAndLoggedAndTheGameGoesOn() {
        player.click("#mode-assist");
        Platform.runLater(() -> {
            throw new IllegalStateException("planted");
        });
        player.await(
                "the problem",
                () -> player.lookup("#problems")
                        .match(problem -> problem.getAccessibleText().contains("planted"))
                        .tryQuery()
                        .isPresent());
        assertThat(Texts.read(home.resolve("errors.log"))).contains("IllegalStateException: planted");

        player.click("#notice-dismiss", "#colour-1");
        player.enter("12240");

        player.awaitVerdict("Solved in 1 guess");
    }

    @Test
    void aCustomGameIsCheckedAsItIsTypedAndItsRowsCanBeCopied() {
        player.click("#mode-assist");
        player.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.N);
        player.fill("#custom-pegs", "7");
        player.choose("no repeats");
        player.await("the problem", () -> player.lookup("#custom-start").query().isDisabled());
        assertThat(player.spoken("#custom-game")).contains("7 pegs with no repeats need at least 7 colours");

        player.fill("#custom-pegs", "2");
        player.click("#custom-start", "#colour-1", "#colour-2", "#submit", "#submit");
        player.push(KeyCode.SHORTCUT, KeyCode.C);
        assertThat(Player.onFx(() -> Clipboard.getSystemClipboard().getString()))
                .isEqualTo("pegs: 2\ncolours: 6\nrepeats: no\n1 2 | 0 0\n");
    }

    @Test
    void aClickThatWasAimedAtAnotherGameDoesNothing() {
        player.choose(Words.of("preset.choice", Preset.SUPER));
        player.await(
                "the larger grid", () -> player.lookup("#note-1-8").tryQuery().isPresent());
        player.moveTo("#note-1-1").press(MouseButton.PRIMARY);

        player.choose("Puzzles");
        player.awaitVerdict("Easy puzzle");
        player.release(MouseButton.PRIMARY);

        assertThat(player.app.shared.session().notes().marks()).isEmpty();
        player.click("#note-1-1");
        assertThat(player.app.shared.session().notes().marks()).hasSize(1);
    }

    @Test
    void aRiddleInFrenchIsOnTheBoardAfterOneClickForEachWording() {
        player.interact(
                () -> player.app.imports.paste(
                        "Tous les chiffres sont différents\n682 : Un bon chiffre, bien placé\n206 : Deux mal placés\n738 : Rien"));
        for (String answer : List.of("#means-1-1-1", "#means-2-2-2", "#means-3-1-0", "#leave-out-4")) {
            player.await(
                    answer,
                    () -> player.lookup(answer)
                            .match(Player::isShown)
                            .tryQuery()
                            .isPresent());
            player.click(answer);
        }

        player.click("#import-accept");

        player.awaitConsistent();
        assertThat(player.pegs(player.row(3))).containsExactly("7", "3", "8");
    }

    @Test
    void enterPressesNextInTheTutorial() {
        player.click("#learn-accept");
        player.type(KeyCode.ENTER).type(KeyCode.ENTER);
        player.await(
                "the third example",
                () -> player.lookup("#learn-goOn").tryQuery().isPresent());
        player.type(KeyCode.ENTER);

        player.awaitVerdict("Lesson 1 of 15");
    }

    @Test
    void anInputMethodPlacesPegs() {
        player.click("#mode-assist");
        player.interact(() -> player.stage
                .getScene()
                .getFocusOwner()
                .fireEvent(new InputMethodEvent(InputMethodEvent.INPUT_METHOD_TEXT_CHANGED, List.of(), "１２３４", 0)));

        assertThat(player.pegs("#entry")).startsWith("1", "2", "3", "4");
    }

    @Test
    void theLanguageChangesAtOnceAndChineseNeedsAFont() {
        boolean hasFont = Theme.typefaceAmong(
                        Language.of("zh").text("language.fonts").split("\\|"))
                .isPresent();
        List<String> tabs = new ArrayList<>();
        for (String code : List.of("de", "zh", "en")) {
            player.interact(() -> Buttons.press(player.app, "menu.language", "language-" + code));
            player.awaitIdle();
            tabs.add(player.text("#mode-break"));
        }

        assertThat(tabs).containsExactly("Spielen", hasFont ? Language.of("zh").text("mode.break") : "Play", "Play");
        assertThat(player.app.shared.notices().problems.get()).hasSize(hasFont ? 0 : 1);
    }
}
