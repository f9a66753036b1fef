package mastermind.presenter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Optional;
import mastermind.presenter.files.ImportState;
import mastermind.presenter.files.PositionList;
import mastermind.presenter.panel.TabsPresenter;
import mastermind.presenter.state.Choice;
import mastermind.rules.Feedback;
import mastermind.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PastedPostTest extends PresenterFixture {
    private ImportState paste(String text) {
        app.imports.paste(text);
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
    void aLaterGameOfAListIsAskedAboutBeforeAnyIsOpened() {
        ImportState asked = paste("pegs: 4\n1122 1 0\n\npegs: 4\n1111 o");
        app.imports.accept();

        assertThat(asked.preview().orElseThrow().position()).isEqualTo(2);
        assertThat(asked.readings()).hasSize(2);
        assertThat(rows()).isEmpty();
    }

    @Test
    void aLineIsLeftOutByDeletingItFromTheText() {
        assertThat(paste("Riddle\n1122 1 0\n134 0 1\n3526 1 2\nThe digits add up to 9")
                        .lines())
                .extracting(ImportState.DoubtfulLine::number, ImportState.DoubtfulLine::mayBeARule)
                .containsExactly(tuple(3L, false), tuple(5L, true));
        app.imports.accept();
        assertThat(rows()).isEmpty();

        app.imports.leaveOut("134 0 1");
        app.imports.leaveOut("The digits add up to 9");
        assertThat(shown().text()).contains("Riddle\n1122 1 0\n3526 1 2");
        assertThat(shown().preview().orElseThrow().leftOut()).containsExactly("Riddle");
        app.imports.accept();
        assertThat(rows()).containsExactly("1122 1 0", "3526 1 2");
    }

    @Test
    void aFileThatCannotBeReadIsMendedLikeAPaste() throws IOException {
        app.imports.open(Files.writeString(home.resolve("game.txt"), "1122 1 0\n134 0 1\n")
                .toString());
        assertThat(shown().questionsLeft()).isOne();

        app.imports.leaveOut("134 0 1");
        assertThat(shown().questionsLeft()).isZero();
    }

    @Test
    void settingTheRuleThatALineStatesAnswersIt() {
        assertThat(paste("No digit is repeated\n1234 1 2").questionsLeft()).isOne();

        app.imports.setRepeats(false);
        assertThat(shown().questionsLeft()).isZero();
        assertThat(shown().preview().orElseThrow().rules().secretRepeats()).isFalse();
    }

    @Test
    void eachWordingIsScoredOnceAndRememberedAfterARestart() throws IOException {
        assertThat(paste("123 : Rien\n456 : Un bon\n126 : rien.").wordings())
                .extracting(ImportState.Wording::words)
                .containsExactly("Rien", "Un bon");
        app.imports.score("Rien", Feedback.of(0, 0));
        app.imports.score("Un bon", Feedback.of(0, 1));
        app.imports.score("Un bon", Feedback.of(1, 0));
        assertThat(shown().text().orElseThrow()).startsWith("means: Un bon = 1 0\nmeans: Rien = 0 0\n123");
        app.imports.accept();
        assertThat(rows()).containsExactly("123 0 0", "456 1 0", "126 0 0");

        close();
        open();
        ImportState next = paste("321 un bon\n456 Deux bons");
        assertThat(next.wordings())
                .extracting(ImportState.Wording::score)
                .containsExactly(Optional.of(Feedback.of(1, 0)), Optional.empty());
        assertThat(next.questionsLeft()).isOne();
    }

    @ParameterizedTest
    @CsvSource({"0, 1111 0 1", "1, 1111 1 0"})
    void anOpenReadingMustBeChosen(int reading, String row) {
        assertThat(paste("1111 o").readings())
                .map(Choice::label)
                .containsExactly(
                        "X marks the right place. Then no code fits.",
                        "O marks the right place. Then a code fits, such as 1 2 2 2.");
        app.imports.accept();
        assertThat(rows()).isEmpty();

        app.imports.choose(reading);
        assertThat(shown().questionsLeft()).isZero();
        app.imports.accept();
        assertThat(rows()).containsExactly(row);
    }

    @Test
    void scoresThatLeaveNoCodeAreWarnedOfAndNotRemembered() {
        paste("colours: 0-9\n123 Rien\n321 Un bon");
        app.imports.score("Rien", Feedback.of(0, 0));
        app.imports.score("Un bon", Feedback.of(1, 0));
        assertThat(shown().contradicts()).isTrue();
        app.imports.accept();

        assertThat(paste("456 Rien").questionsLeft()).isOne();
    }
}
