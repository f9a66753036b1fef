package mastermind.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import mastermind.game.Lesson;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.testing.BruteForce;
import mastermind.testing.Texts;
import mastermind.window.board.RowsPresenter;
import mastermind.window.parts.Part;
import mastermind.window.parts.PegMark;
import org.junit.jupiter.api.Test;

class AdviceTest extends Driver {
    @Test
    void theLastTryIsACodeThatFits() {
        load("colours: 8 / tries: 5 / 1234 1 1 / 1356 0 1 / 7283 1 0 / 2512 1 0");
        Position position = store.game(Mode.ASSIST).orElseThrow().game().position();
        List<Code> codes = BruteForce.fitting(position);

        assertThat(title()).isEqualTo(codes.size() + " codes fit");
        assertThat(detail()).endsWith("One try is left.");
        assertThat(codes).contains(Texts.code(advised()));
        assertThat(said("advice")).endsWith("Your chance to win with the tries left is 1 in " + codes.size() + ".");
    }

    @Test
    void inAssistASoleCodeShowsAtOnce() {
        load("colours: 4 / 112 0 0 / 333 0 0");

        assertThat(List.of(title(), smallest(), advised())).containsExactly("One code fits", "444", "444");
        assertThat(said("advice")).endsWith("It is the only code left.");
    }

    @Test
    void assistHasNoLimitUntilOneIsChosenAndARowSetAsideHasUsedATry() {
        play("11200", "33320");
        assertThat(detail()).doesNotContain("tries");

        fillCustom(SMALL + " / tries: 6");
        press("Apply to these rows");
        act(RowsPresenter.Action.SET_ASIDE, 1);
        settle();
        assertThat(title()).isEqualTo("8 codes fit");
        assertThat(detail()).endsWith("4 tries are left.");

        click("New game");
        assertThat(menuTitle("boards")).isEqualTo("3 pegs, 4 colours, 6 tries");
    }

    @Test
    void aCheatIsStillCaughtOnTheLastRow() {
        load("colours: 4 / tries: 3 / 112 0 0 / 333 0 0 / 444 1 0");

        assertThat(title()).startsWith("No code fits");
        assertThat(cards()).contains("cause");
        assertThat(List.of("Enter the secret", "Show the proof")).allMatch(this::offers);
    }

    @Test
    void theGuideGoesAfterTheFirstGames() {
        play(startBreak(Maker.HONEST));
        press("New game");
        assertThat(cards()).containsExactly("headline", "guide");

        play(secret());
        press("New game");
        assertThat(cards()).containsExactly("headline");
        assertThat(screen().showsNotes()).isTrue();
    }

    @Test
    void shiftEnterSubmitsARowThatHasNoWarning() {
        type("11200");
        shiftEnter();

        assertThat(rows()).containsExactly("112 0 0");
    }

    @Test
    void neitherARatingNorTheBestGuessGivesTheSecretAwayInOneClick() {
        startLesson(Lesson.NO_KEYS);
        press("Hint");
        assertThat(List.of("Rate my row", "Show the best guess")).noneMatch(this::offers);

        custom(Maker.HONEST, SMALL + " / tries: 9");
        String secret = secret();
        Stream.of("112", "233", "344", "421", "134", "213")
                .filter(guess -> !guess.equals(secret))
                .forEach(this::play);
        type(miss(secret));
        press("Hint", "Rate my row");
        assertThat(codesIn(card("rating").parts())).isEmpty();

        press("Show the best guess");
        assertThat(said("advice")).startsWith("Only one code fits, so the best guess is the secret.");
        assertThat(codesIn(screen().parts())).isEmpty();
        assertThat(marked(PegMark.DIMMED)).isEmpty();
        assertThat(offers("Use the best guess")).isFalse();

        press("Show the secret");
        assertThat(advised()).isEqualTo(secret);
        assertThat(marked(PegMark.LIT)).contains("1:" + secret.charAt(0));
    }

    @Test
    void theBoardMenuKeepsTheLastThreeCustomBoards() throws IOException {
        for (int colours = 7; colours <= 10; colours++) {
            custom("pegs: 2 / colours: " + colours + " / repeats: no");
        }
        custom("pegs: 4 / colours: 6");
        restart();

        assertThat(buttons().filter(button -> button.id().equals("board")).map(Part.Button::label))
                .containsExactly(
                        "2 pegs, 10 colours, no repeats",
                        "2 pegs, 9 colours, no repeats",
                        "2 pegs, 8 colours, no repeats");
        press("2 pegs, 9 colours, no repeats");
        assertThat(menuTitle("boards")).isEqualTo("2 pegs, 9 colours, no repeats");
    }
}
