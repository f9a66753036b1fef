package mastermind.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import mastermind.game.ColourName;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.presenter.files.Example;
import mastermind.presenter.files.ImportState;
import mastermind.presenter.state.Choice;
import mastermind.presenter.state.Face;
import mastermind.rules.FeedbackKind;
import mastermind.testing.CustomGames;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FilesTest extends PresenterFixture {
    private static final String THREE_GAMES = "pegs: 1\n1 | 0 0\n\npegs: 2\n31 0 1\n\npegs: 3\n111 0 0\n";

    private ImportState preview(String text) {
        app.imports.paste(text);
        background.finishAll();
        return app.imports.state.get().orElseThrow();
    }

    @Test
    void theGameAndItsDraftComeBackAtTheNextStart() throws IOException {
        play("12310");
        type("4");
        app.settings.chooseDark(true);

        close();
        open();

        assertThat(rows()).containsExactly("123 1 0");
        assertThat(labels(entry().pegs())).isEqualTo("4__");
        assertThat(app.settings.state.get().dark()).isTrue();
    }

    @Test
    void anAssumptionCanBeChangedBeforeTheImportIsAccepted() {
        assertThat(preview("RGY 0 0").preview().orElseThrow().colours()).isEqualTo("R G B Y O P");

        app.imports.setColours("2");
        background.finishAll();
        assertThat(app.imports.state.get().orElseThrow().lines().get(0).reason())
                .contains("not one of the colours");

        app.imports.setColours("R G Y K");
        background.finishAll();
        assertThat(rows()).isEmpty();
        app.imports.accept();
        background.finishAll();
        assertThat(app.rows.state.get().palette().of(solver().smallest().orElseThrow()))
                .containsOnly(new Face(3, "K", "black", ColourName.BLACK.paint()));
    }

    @Test
    void oneOfManyPositionsCanBePicked() {
        assertThat(preview(THREE_GAMES).preview().orElseThrow().positions()).isEqualTo(3);

        app.imports.choosePosition(2);
        background.finishAll();
        app.imports.accept();

        assertThat(rows()).containsExactly("31 0 1");
    }

    @Test
    void aFailedImportLeavesTheGameAndAGoodOneCanBeUndone() {
        play("12310");
        load("1122 1 0 / 134 0 1");
        assertThat(app.imports.state.get().orElseThrow().lines())
                .map(ImportState.DoubtfulLine::number)
                .containsExactly(2L);
        assertThat(rows()).containsExactly("123 1 0");

        load("11 1 0");
        app.setup.undo();
        assertThat(rows()).containsExactly("123 1 0");
    }

    @Test
    void aSaveOpensAgainAndANewGameDoesNotInheritItsFile() {
        Path file = home.resolve("game.mastermind");
        play("12310");
        app.exports.saveTo(file.toString());
        app.setup.newGame();
        assertThat(app.exports.file()).isEmpty();

        app.imports.open(app.settings.state.get().recent().get(0));
        background.finishAll();

        assertThat(rows()).containsExactly("123 1 0");
        assertThat(app.exports.file()).contains(file);
    }

    @Test
    void aSaveThatFailsSaysSo() {
        app.exports.saveTo(home.resolve("no-folder/game").toString());

        assertThat(app.notices.problems.get()).singleElement().asString().contains("could not be saved");
    }

    @Test
    void aCopySaysWhatItCannotCarry() {
        load("repeats: no / RGY 1 0");

        app.exports.copyContest();

        assertThat(clipboard).isEqualTo("1\n3 6 1\n1 2 4\n1 0\n");
        assertThat(app.notices.remark.get())
                .isEqualTo("Copied. This format cannot carry your own symbols or the rule against repeats.");
    }

    @Test
    void everyExampleOpens() {
        assertThat(app.imports.examples()).hasSameSizeAs(Texts.files(Path.of("assets/examples"), ".+"));
        for (Choice<Example> example : app.imports.examples()) {
            app.setup.chooseMode(Mode.MAKE);
            app.imports.openExample(example.value());
            background.finishLatest();

            assertThat(app.notices.problems.get()).isEmpty();
            assertThat(rows()).hasSizeGreaterThan(2);
        }
    }

    @ParameterizedTest
    @CsvSource({"2, 31 0 1", "4, ", "0, "})
    void acceptingAtOnceTakesTheChosenPositionOrNone(int position, String row) {
        preview(THREE_GAMES);
        app.imports.choosePosition(position);
        app.imports.accept();
        background.finishAll();

        assertThat(rows()).isEqualTo(Stream.ofNullable(row).toList());
        assertThat(app.imports.state.get().map(state -> state.lines().get(0).reason()))
                .isEqualTo(row == null ? Optional.of("Choose a position from 1 to 3.") : Optional.empty());
    }

    @Test
    void aProblemGoesOnceTheSameKindOfThingHasWorked() {
        app.imports.open(home.resolve("absent").toString());
        background.finishAll();
        app.exports.saveTo(home.resolve("no-folder/game").toString());
        load("11 1 0");
        assertThat(app.notices.problems.get()).singleElement().asString().contains("could not be saved");

        app.exports.saveTo(home.resolve("game").toString());
        assertThat(app.notices.problems.get()).isEmpty();
    }

    @Test
    void aNameThatIsNoPathIsReportedByOpenAndBySave() {
        app.imports.open("a\0b");
        background.finishAll();
        app.exports.saveTo("a\0b");

        assertThat(app.notices.problems.get()).hasSize(2).allMatch(problem -> problem.contains("could not be"));
    }

    @Test
    void theRowsAndTheSeedAreCopied() {
        play("12310");
        app.exports.copyTyped();
        assertThat(clipboard).isEqualTo("pegs: 3\ncolours: 4\n1 2 3 | 1 0\n");

        app.setup.chooseMode(Mode.BREAK);
        app.setup.startCustom(CustomGames.of("3", "4", true, FeedbackKind.WHOLE, Optional.of(Maker.HONEST), "", "77"));
        app.exports.copySeed();
        assertThat(clipboard).isEqualTo("77");
    }

    @Test
    void aPasteThatFailsIsMendedInPlace() {
        ImportState failed = preview("1122 1 0\n134 0 1");
        assertThat(failed.text()).contains("1122 1 0\n134 0 1");
        assertThat(failed.lines()).map(ImportState.DoubtfulLine::number).containsExactly(2L);

        app.imports.edit("1122 1 0\n1344 0 1");
        app.imports.accept();
        background.finishAll();
        assertThat(rows()).containsExactly("1122 1 0", "1344 0 1");
    }

    @Test
    void rowsThatFitTheBoardAreAppendedInOneStep() {
        play("12310");
        assertThat(preview("1122 1 0").appendable()).isFalse();
        assertThat(preview("115 1 0").appendable()).isFalse();

        preview("444 0 0\n112 1 0");
        app.imports.append();
        assertThat(rows()).containsExactly("123 1 0", "444 0 0", "112 1 0");
        app.setup.undo();
        assertThat(rows()).containsExactly("123 1 0");
    }

    @Test
    void appendedRowsMayNameThePegsOfTheSetInUse() {
        app.pegSets.choose("Hasbro’s eight");
        preview("pink white silver | 0 1");
        app.imports.append();

        assertThat(row(0).pegs()).map(Face::name).containsExactly("pink", "white", "silver");
    }

    @Test
    void bullsAndCowsIsToldItsUsualRulesWhichAreNotAssumed() {
        ImportState.Preview preview = preview("1234 1 bull 1 cow").preview().orElseThrow();

        assertThat(preview.rules().secretRepeats()).isTrue();
        assertThat(preview.notes()).singleElement().asString().contains("0 to 9 and no repeats");
    }
}
