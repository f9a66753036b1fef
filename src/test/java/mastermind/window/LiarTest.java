package mastermind.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.game.Notes;
import mastermind.rules.RowIndex;
import mastermind.session.hint.NoteFacts;
import mastermind.testing.Texts;
import mastermind.window.board.RowState;
import mastermind.window.board.RowsPresenter;
import mastermind.window.parts.Face;
import mastermind.window.parts.PegMark;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LiarTest extends Driver {
    private String secret;

    @BeforeEach
    void playUntilTheLieShows() {
        secret = startBreak(Maker.LIAR);
        Stream.of("112", "233", "344", "421", "134", "213")
                .filter(guess -> !guess.equals(secret))
                .limit(5)
                .forEach(this::play);
    }

    private RowIndex lie() {
        return new RowIndex(store.game(Mode.BREAK)
                .orElseThrow()
                .game()
                .position()
                .wrongRows(Texts.code(secret))
                .firstKey());
    }

    @Test
    void nothingGivesTheLieAwayUntilThePlayerHasAnswered() {
        board().perform(RowsPresenter.Action.FLAG, lie());
        play(secret);

        assertThat(isTicked("Row " + (lie().value() + 1))).isTrue();
        assertThat(board().state().rows())
                .noneMatch(row -> row.marks().contains(RowState.Mark.MIS_SCORED)
                        || board().actions(row.row()).contains(RowsPresenter.Action.WHY));
        assertThat(cards()).containsExactly("headline", "lie-question");
        assertThat(board().state().secret()).containsOnly(Face.HIDDEN);
        assertThat(List.of("Show the proof", "Play again")).noneMatch(this::offers);

        press("Row " + (lie().value() + 1));
        assertThat(title()).isEqualTo("Solved in 6, and you caught the lie");
        assertThat(detail()).contains("The maker lied on row " + (lie().value() + 1));
        assertThat(row(lie().value()).marks()).contains(RowState.Mark.MIS_SCORED);
        assertThat(store.progress().games())
                .last()
                .matches(
                        result -> result.opponent().equals(Optional.of(Maker.LIAR)) && result.won() && !result.aided());
    }

    @Test
    void theQuestionAndTheFlagsOutlastARestart() throws IOException {
        RowIndex other = new RowIndex((lie().value() + 1) % 5);
        board().perform(RowsPresenter.Action.FLAG, other);
        play(secret);
        restart();

        assertThat(row(other.value()).marks()).containsExactly(RowState.Mark.FLAGGED);
        board().perform(RowsPresenter.Action.NAME_AS_LIE, other);
        assertThat(title()).isEqualTo("Solved in 6, but you missed the lie");
    }

    @Test
    void everyHintAllowsForTheLie() {
        press("Hint");
        assertThat(said("hint")).contains("be right", "the likeliest to be wrong");

        for (press("Next step"); cards().contains("hint"); press("Hint")) {
            if (offers("Add to my notes")) {
                press("Add to my notes");
            }
        }

        Predicate<String> isTrue = cell -> NoteFacts.of(
                        new Notes.Cell(
                                Integer.parseInt(cell.split(":")[0]) - 1, Integer.parseInt(cell.split(":")[1]) - 1),
                        Notes.Mark.SURE)
                .isTrueOf(Texts.code(secret));
        assertThat(marked(PegMark.CROSSED)).isNotEmpty().noneMatch(isTrue);
        assertThat(marked(PegMark.SURE)).allMatch(isTrue);
        bestGuess();
        assertThat(said("advice")).contains("allows for one wrong row");
        assertThat(detail()).doesNotContain("Cheat!");
    }

    @Test
    void theReviewJudgesByWhatWasToldAndCreditsTheRowThatExposedTheLie() {
        play(secret);
        assertThat(cards()).doesNotContain("review");
        press("Row " + (lie().value() + 1));
        settle();

        assertThat(board().state().rows())
                .allMatch(row -> row.tag().isPresent())
                .filteredOn(row -> row.note().contains("Exposed a lie"))
                .hasSize(1);
        assertThat(detail()).contains("With honest scores, the computer would have needed");
    }

    @Test
    void aCustomGameKeepsTheMakerThatWasChosen() {
        custom(Maker.SHADY, "pegs: 4 / colours: 6 / seed: 2");

        assertThat(menuTitle("opponents")).isEqualTo("Shady maker");
        assertThat(secret()).isEqualTo("3512");
    }

    @Test
    void whenTheRowsRunOutTheLieIsAskedForBeforeTheSecretShows() {
        play(miss(secret));
        while (!entry().finished()) {
            repeat(miss(secret));
        }
        assertThat(board().state().secret()).containsOnly(Face.HIDDEN);

        press("Row " + (lie().value() + 1));
        settle();
        board().choose(lie());
        assertThat(title()).isEqualTo("The rows ran out, but you caught the lie");
        assertThat(shield()).isEqualTo(secret);
        assertThat(said("review")).contains("The true score is");
    }

    @Test
    void theGuessThatIsAdvisedIsNotFaulted() {
        custom(Maker.LIAR, "pegs: 4 / colours: 6 / seed: 874175746");
        while (!entry().finished()) {
            type(bestGuess());
            press("Rate my row");
            assertThat(titleOf("rating")).matches("No better guess was found|No guess is better");
            enter();
            settle();
        }
        press("Show me the lie");

        assertThat(detail()).contains("100% accuracy");
    }

    @Test
    void hintsSayOnceThatNoReasonIsLeft() {
        custom(Maker.LIAR, "pegs: 4 / colours: 6 / seed: 874175746");
        Stream.of("1123", "2445", "3356", "4641").forEach(this::play);
        List<String> titles = new ArrayList<>();
        for (press("Hint"); cards().contains("hint"); press("Hint")) {
            titles.add(titleOf("hint"));
        }

        assertThat(titles).containsExactly("No code fits these rows", "The rows leave it open");
    }

    @Test
    void aHintArguesFromAgreement() {
        load("colours: 6 / 4533 0 1 / 2165 2 0 / 3166 1 0 / 1155 2 0");
        press("Hint");
        press("Hint");
        press("Hint");

        List<String> pages = new ArrayList<>(List.of(said("hint")));
        while (offers("Go on")) {
            press("Go on");
            pages.add(said("hint"));
        }

        assertThat(String.join(" ", pages))
                .contains("Slots 3 and 4 are not blue 3. That is true whichever row is wrong.")
                .contains("the wrong one is row 2, 3 or 4.", "the wrong one is row 1.")
                .doesNotContain("sure to be right");
    }
}
