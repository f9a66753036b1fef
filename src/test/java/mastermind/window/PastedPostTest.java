package mastermind.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mastermind.testing.Run;
import mastermind.window.parts.Part;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PastedPostTest extends Driver {

    private String text() {
        if (!isTicked("Edit the text")) {
            click("Edit the text");
        }
        return screen().parts()
                .filter(part -> part.key().equals("import.text"))
                .map(part -> ((Part.Field) part).value())
                .findAny()
                .orElseThrow();
    }

    @Test
    void aContestFileOpensAsAListWhoseAnswersAreThoseOfSolve() {
        String file = "3\n1 2 1\n1\n0 0\n2 3 1\n3 1\n1 1\n3 4 0\n";
        paste(file);
        assertThat(titleOf("positions")).isEqualTo("Position 1 of 3");

        press("The next position");
        assertThat(titleOf("positions")).isEqualTo("Position 2 of 3");
        assertThat(rows()).containsExactly("31 1 1");
        press("All positions", "Copy the answers");
        assertThat(clipboard).isEqualTo(Run.of(file, "solve").out());

        click("New game");
        assertThat(cards()).doesNotContain("positions");
        click("Undo");
        assertThat(titleOf("positions")).isEqualTo("Position 2 of 3");
    }

    @Test
    void rowsThatWereAddedToAPositionComeBackWithIt() {
        paste("2\n3 4 0\n3 4 0\n");
        play("12310");
        press("The next position");
        assertThat(rows()).isEmpty();

        press("All positions", "Position 1: 1 1 1");
        assertThat(rows()).containsExactly("123 1 0");
    }

    @Test
    void aLaterGameOfAListIsAskedAboutBeforeAnyIsOpened() {
        paste("pegs: 4\n1122 1 0\n\npegs: 4\n1111 o");

        assertThat(page()).contains("Which is meant?");
        assertThat(offers("Import")).isFalse();
    }

    @Test
    void aLineIsLeftOutByDeletingItFromTheText() {
        paste("Riddle\n1122 1 0\n134 0 1\n3526 1 2\nThe digits add up to 9");
        assertThat(List.of(button("mend-3").label(), button("mend-5").label()))
                .containsExactly("Mend it…", "Set the rules…");
        assertThat(offers("Import")).isFalse();

        click("leave-out-3", "leave-out-5");
        settle();
        assertThat(text()).isEqualTo("Riddle\n1122 1 0\n3526 1 2");
        click("One line is left out");
        assertThat(page()).endsWith("Riddle");
        click("Import");
        assertThat(rows()).containsExactly("1122 1 0", "3526 1 2");
    }

    @Test
    void aFileThatCannotBeReadIsMendedLikeAPaste(@TempDir Path files) throws IOException {
        openFile(Files.writeString(files.resolve("game.txt"), "1122 1 0\n134 0 1\n"));
        assertThat(page()).endsWith("One question is left.");

        press("Leave it out");
        assertThat(offers("Import")).isTrue();
    }

    @Test
    void settingTheRuleThatALineStatesAnswersIt() {
        paste("No digit is repeated\n1234 1 2");
        assertThat(offers("Import")).isFalse();

        press("Set the rules…", "no repeats");
        assertThat(offers("Import")).isTrue();
        assertThat(titleOf("import")).endsWith("no repeats");
    }

    @Test
    void eachWordingIsScoredOnceAndRememberedAfterARestart() throws IOException {
        paste("123 : Rien\n456 : Un bon\n126 : rien.");
        assertThat(page()).containsSubsequence("Rien", "Un bon", "2 questions are left.");

        press("means-1-1-0", "means-2-2-1", "means-2-2-0", "means-2-1-1");
        assertThat(text()).startsWith("means: Un bon = 1 0\nmeans: Rien = 0 0\n123");
        click("Import");
        assertThat(rows()).containsExactly("123 0 0", "456 1 0", "126 0 0");

        restart();
        paste("321 un bon\n456 Deux bons");
        assertThat(isTicked("means-1-1-1")).isTrue();
        assertThat(page()).endsWith("One question is left.");
    }

    @ParameterizedTest
    @CsvSource({"0, 1111 0 1", "1, 1111 1 0"})
    void anOpenReadingMustBeChosen(int reading, String row) {
        paste("1111 o");
        assertThat(List.of(button("reading-0").label(), button("reading-1").label()))
                .containsExactly(
                        "X marks the right place. Then no code fits.",
                        "O marks the right place. Then a code fits, such as 1 2 2 2.");
        assertThat(offers("Import")).isFalse();

        press("reading-" + reading, "Import");
        assertThat(rows()).containsExactly(row);
    }

    @Test
    void scoresThatLeaveNoCodeAreWarnedOfAndNotRemembered() {
        paste("colours: 0-9\n123 Rien\n321 Un bon");
        press("means-1-1-0", "means-2-1-1");
        assertThat(page()).contains("No code fits these scores.");

        click("Import");
        paste("456 Rien");
        assertThat(page()).endsWith("One question is left.");
    }

    @Test
    void aProofOfALongGameRepeatsTheRowsThatItCites() {
        load("colours: 6 / 1111 1 0 / " + "2222 0 0 / ".repeat(20) + "1111 2 0");
        press("Show the proof");

        assertThat(said("proof"))
                .startsWith("Rows 1 and 22 cannot both be right. Row 1 red 1, red 1, red 1, red 1 Row 22 red 1,");
    }
}
