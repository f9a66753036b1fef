package mastermind.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.function.UnaryOperator;
import mastermind.presenter.files.ImportChoices;
import mastermind.presenter.files.ImportState;
import mastermind.presenter.files.PositionList;
import mastermind.presenter.panel.TabsPresenter;
import mastermind.presenter.state.Choice;
import mastermind.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PastedPostTest extends PresenterFixture {
    private ImportState paste(String text) {
        app.imports.paste(text);
        return shown();
    }

    private ImportState revise(UnaryOperator<ImportChoices> change) {
        app.imports.revise(change);
        return shown();
    }

    private ImportState shown() {
        background.finishAll();
        return app.imports.state.get().orElseThrow();
    }

    private PositionList.State list() {
        background.finishAll();
        return app.positions.state.get().orElseThrow();
    }

    @Test
    void aLineIsSkippedAndTakenBackAndTheChoiceFollowsAnEdit() {
        ImportState first = paste("Riddle\n1122 1 0\n134 0 1\n3526 1 2\n# 4444 0 0\n1344");
        assertThat(first.badLines()).containsExactly(3L, 6L);
        assertThat(first.skipped()).containsExactlyInAnyOrder(1L, 5L);

        assertThat(revise(choices ->
                                choices.withLine(3, false).withLine(5, true).withLine(6, false))
                        .error())
                .isEmpty();
        app.imports.edit("Riddle\n1122 1 0\n6655 0 1\n134 0 1\n3526 1 2\n# 4444 0 0\n1344");
        assertThat(shown().skipped()).containsExactlyInAnyOrder(1L, 4L, 7L);
        app.imports.accept();

        assertThat(rows()).containsExactly("1122 1 0", "6655 0 1", "3526 1 2", "4444 0 0");
    }

    @Test
    void proseThatIsTakenBackIsToldToBeNoRow() {
        paste("Riddle\n1122 1 0");

        assertThat(revise(choices -> choices.withLine(1, true)).error()).startsWith("Line 1: cannot read \"Riddle\"");
    }

    @Test
    void aFileThatCannotBeReadIsMendedLikeAPaste() throws IOException {
        app.imports.open(Files.writeString(home.resolve("game.txt"), "1122 1 0\n134 0 1\n")
                .toString());
        assertThat(shown().badLines()).containsExactly(2L);

        assertThat(revise(choices -> choices.withLine(2, false)).error()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"0, 1111 0 1", "1, 1111 1 0"})
    void anOpenReadingMustBeChosen(int reading, String row) {
        assertThat(paste("1111 o").error()).contains("X marks", "O marks");
        app.imports.accept();
        assertThat(rows()).isEmpty();

        assertThat(revise(choices -> choices.withReading(reading)).error()).isEmpty();
        app.imports.accept();
        assertThat(rows()).containsExactly(row);
    }

    @Test
    void plainRowsAreOfferedTheOtherReadingAndKeepTheirOwn() {
        assertThat(paste("1234 0 0\n5678 0 1").preview().orElseThrow().readings())
                .startsWith(new Choice<>(0, "As it stands", true))
                .endsWith(new Choice<>(2, "The digits are 0 to 9", false));
    }

    @Test
    void aContestFileOpensAsAListWhoseAnswersAreThoseOfSolve() {
        String file = "3\n1 2 1\n1\n0 0\n2 3 1\n3 1\n1 1\n3 4 0\n";
        app.imports.paste(file);

        assertThat(list().shown()).isEqualTo(1);
        assertThat(app.tabs.state.get().first()).isEqualTo(TabsPresenter.Tab.POSITIONS);
        app.positions.next();
        assertThat(list().shown()).isEqualTo(2);
        assertThat(rows()).containsExactly("31 1 1");
        app.positions.copyAnswers();
        assertThat(clipboard).isEqualTo(Run.of(file, "solve").out());
        app.setup.newGame();
        assertThat(list().shown()).isZero();
    }

    @Test
    void rowsThatWereAddedToAPositionComeBackWithIt() {
        app.imports.paste("2\n3 4 0\n3 4 0\n");
        list();
        play("12310");
        app.positions.next();
        list();
        assertThat(rows()).isEmpty();
        app.positions.show(1);
        list();

        assertThat(rows()).containsExactly("123 1 0");
    }

    @Test
    void aGameOfAListThatIsOpenToTwoReadingsAccusesNobody() {
        paste("pegs: 4\n1122 1 0\n\npegs: 4\n1111 o");
        app.imports.accept();
        app.positions.show(2);

        assertThat(list().answers().get(1)).contains("O marks");
        assertThat(rows()).containsExactly("1122 1 0");
        assertThat(app.notices.problems.get()).singleElement().asString().contains("O marks");
    }
}
