package mastermind.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.testing.Texts;
import mastermind.window.files.Example;
import mastermind.window.parts.Face;
import mastermind.window.parts.Part;
import mastermind.wording.Words;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FilesTest extends Driver {
    @TempDir
    Path files;

    private static final String THREE_GAMES = "pegs: 1\n1 | 0 0\n\npegs: 2\n31 0 1\n\npegs: 3\n111 0 0\n";

    private String preview(String text) {
        paste(text);
        return page();
    }

    @Test
    void theGameAndItsDraftComeBackAtTheNextStart() throws IOException {
        play("12310");
        type("4");
        click("Dark theme");

        restart();

        assertThat(rows()).containsExactly("123 1 0");
        assertThat(typed()).isEqualTo("4__");
        assertThat(isTicked("Dark theme")).isTrue();
    }

    @Test
    void anAssumptionCanBeChangedBeforeTheImportIsAccepted() {
        assertThat(preview("RGY 0 0")).startsWith("3 pegs, 6 colours");
        click("Change the rules");
        fill("Colours", "2");
        settle();
        assertThat(page()).contains("not one of the colours");
        fill("Colours", "R G Y K");
        settle();
        assertThat(rows()).isEmpty();

        press("Import");
        assertThat(detail()).isEqualTo("It is black, black, black.");
    }

    @Test
    void oneOfManyPositionsCanBePicked() {
        assertThat(preview(THREE_GAMES)).contains("The text holds 3 positions.");
        fill("Position", "2");
        settle();
        click("Import");

        assertThat(rows()).containsExactly("31 0 1");
    }

    @Test
    void aFailedImportLeavesTheGameAndAGoodOneCanBeUndone() {
        play("12310");
        load("1122 1 0 / 134 0 1");
        assertThat(offers("Import")).isFalse();
        click("mend-2", "Cancel");
        assertThat(rows()).containsExactly("123 1 0");

        load("11 1 0");
        click("Undo");
        assertThat(rows()).containsExactly("123 1 0");
    }

    @Test
    void aSaveOpensAgainAndANewGameDoesNotInheritItsFile() {
        Path file = files.resolve("game.mastermind");
        play("12310");
        saveAs(file);
        click("New game", "Save");

        press(file.toString());
        assertThat(rows()).containsExactly("123 1 0");
        play("44400");
        click("Save");
        assertThat(Texts.read(file)).contains("4 4 4 | 0 0");
    }

    @Test
    void aSaveThatFailsSaysSo() {
        saveAs(files.resolve("no-folder/game").toString());

        assertThat(problems()).singleElement().asString().contains("could not be saved");
    }

    @Test
    void aCopySaysWhatItCannotCarry() {
        load("repeats: no / RGY 1 0");

        click("Copy in the contest format");

        assertThat(clipboard).isEqualTo("1\n3 6 1\n1 2 4\n1 0\n");
        assertThat(remark())
                .isEqualTo("The rows are copied. Your symbols are left out. The rule against repeats is left out.");
    }

    @Test
    void everyExampleOpens() {
        assertThat(Example.values()).hasSameSizeAs(Texts.files(Path.of("assets/examples"), ".+"));
        for (Example example : Example.values()) {
            goTo(Mode.MAKE);
            click(Words.of("example", example));
            background.finishLatest();

            assertThat(problems()).isEmpty();
            assertThat(rows()).hasSizeGreaterThan(2);
        }
    }

    @ParameterizedTest
    @CsvSource({"2, 31 0 1", "4, ", "0, "})
    void acceptingAtOnceTakesTheChosenPositionOrNone(int position, String row) {
        preview(THREE_GAMES);
        fill("Position", String.valueOf(position));
        click("Import");
        settle();

        assertThat(rows()).isEqualTo(Stream.ofNullable(row).toList());
        assertThat(screen().page()
                        .filter(page -> page.spoken().contains("Choose a position from 1 to 3."))
                        .isPresent())
                .isEqualTo(row == null);
    }

    @Test
    void aProblemGoesOnceTheSameKindOfThingHasWorked() {
        openFile(files.resolve("absent").toString());
        saveAs(files.resolve("no-folder/game").toString());
        load("11 1 0");
        assertThat(problems()).singleElement().asString().contains("could not be saved");

        saveAs(files.resolve("game").toString());
        assertThat(problems()).isEmpty();
    }

    @Test
    void aNameThatIsNoPathIsReportedByOpenAndBySave() {
        openFile("a\0b");
        saveAs("a\0b");

        assertThat(problems()).hasSize(2).allMatch(problem -> problem.contains("could not be"));
    }

    @Test
    void theRowsAndTheSeedAreCopied() {
        play("12310");
        click("Copy as a typed game");
        assertThat(clipboard).isEqualTo("pegs: 3\ncolours: 4\n1 2 3 | 1 0\n");

        goTo(Mode.BREAK);
        custom(Maker.HONEST, "pegs: 3 / colours: 4 / seed: 77");
        click("Copy the seed");
        assertThat(clipboard).isEqualTo("77");
    }

    @Test
    void aPasteThatFailsIsMendedInPlace() {
        paste("1122 1 0\n134 0 1");
        assertThat(screen().parts())
                .filteredOn(Part.Field.class::isInstance)
                .map(Part.Field.class::cast)
                .extracting(Part.Field::value, Part.Field::marked)
                .containsExactly(tuple("1122 1 0\n134 0 1", List.of(2L)));

        fill("The text", "1122 1 0\n1344 0 1");
        settle();
        press("Import");
        assertThat(rows()).containsExactly("1122 1 0", "1344 0 1");
    }

    @Test
    void rowsThatFitTheBoardAreAppendedInOneStep() {
        play("12310");
        for (String other : List.of("1122 1 0", "115 1 0")) {
            paste(other);
            assertThat(offers("Add to this game")).isFalse();
        }

        preview("444 0 0\n112 1 0");
        click("Add to this game");
        assertThat(rows()).containsExactly("123 1 0", "444 0 0", "112 1 0");
        click("Undo");
        assertThat(rows()).containsExactly("123 1 0");
    }

    @Test
    void appendedRowsMayNameThePegsOfTheSetInUse() {
        click("Hasbro’s eight");
        preview("pink white silver | 0 1");
        click("Add to this game");

        assertThat(row(0).pegs()).map(Face::name).containsExactly("pink", "white", "silver");
    }

    @Test
    void bullsAndCowsIsToldItsUsualRulesWhichAreNotAssumed() {
        paste("1234 1 bull 1 cow");

        assertThat(titleOf("import")).doesNotContain("no repeats");
        assertThat(page()).contains("0 to 9 and no repeats");
    }
}
