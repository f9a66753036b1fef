package mastermind.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.game.Notes;
import mastermind.presenter.board.RowState;
import mastermind.presenter.panel.HintState;
import mastermind.presenter.panel.VerdictState;
import mastermind.presenter.state.Choice;
import mastermind.presenter.state.Face;
import mastermind.presenter.state.PegMark;
import mastermind.rules.Code;
import mastermind.rules.FeedbackKind;
import mastermind.rules.RowIndex;
import mastermind.session.hint.NoteFacts;
import mastermind.testing.CustomGames;
import mastermind.testing.Texts;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LiarTest extends PresenterFixture {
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
        app.rows.perform(RowState.Action.FLAG, lie());
        play(secret);

        assertThat(app.lieQuestion.state.get().orElseThrow().rows())
                .filteredOn(Choice::selected)
                .map(Choice::value)
                .containsExactly(lie());
        assertThat(app.rows.state.get().rows())
                .noneMatch(row -> row.marks().contains(RowState.Mark.MIS_SCORED)
                        || row.actions().contains(RowState.Action.WHY));
        assertThat(app.repairs.state.get().isEmpty()).isTrue();
        assertThat(app.rows.state.get().secret()).containsOnly(Face.HIDDEN);
        assertThat(app.verdict.state.get().commands())
                .doesNotContain(VerdictState.Command.SHOW_PROOF, VerdictState.Command.NEW_GAME);

        app.lieQuestion.answer(lie());
        assertThat(title()).isEqualTo("Solved in 6, and you caught the lie");
        assertThat(detail()).contains("You had flagged it.");
        assertThat(row(lie().value()).marks()).contains(RowState.Mark.MIS_SCORED);
        assertThat(store.progress().games())
                .last()
                .matches(
                        result -> result.opponent().equals(Optional.of(Maker.LIAR)) && result.won() && !result.aided());
    }

    @Test
    void theQuestionAndTheFlagsOutlastARestart() throws IOException {
        RowIndex other = new RowIndex((lie().value() + 1) % 5);
        app.rows.perform(RowState.Action.FLAG, other);
        play(secret);
        close();
        open();

        assertThat(row(other.value()).marks()).containsExactly(RowState.Mark.FLAGGED);
        app.rows.perform(RowState.Action.NAME_AS_LIE, other);
        assertThat(title()).isEqualTo("Solved in 6, but you missed the lie");
        assertThat(detail()).contains("Your flag on row " + (other.value() + 1) + " was wrong.");
    }

    @Test
    void everyHintAllowsForTheLie() {
        perform(VerdictState.Command.HINT);
        assertThat(hint().text().spoken()).contains("be right", "Likeliest to be wrong: row");
        Code truth = Texts.code(secret);
        for (app.hints.perform(HintState.Action.GO_ON); hint().advice().isEmpty(); perform(VerdictState.Command.HINT)) {
            app.hints.perform(HintState.Action.NOTE);
        }

        assertThat(app.notes.state.get().marks())
                .isNotEmpty()
                .allSatisfy((place, mark) -> assertThat(
                                NoteFacts.of(place, Notes.Mark.SURE).isTrueOf(truth))
                        .isEqualTo(mark == PegMark.SURE));
        assertThat(hint().advice().orElseThrow().reason().spoken()).contains("allows for one wrong row");
        assertThat(app.verdict.state.get().detail().spoken()).doesNotContain("Cheat!");
    }

    @Test
    void theReviewJudgesByWhatWasToldAndCreditsTheRowThatExposedTheLie() {
        play(secret);
        assertThat(app.review.state.get()).isEmpty();
        app.lieQuestion.answer(lie());
        background.finishAll();

        assertThat(app.rows.state.get().rows())
                .allMatch(row -> row.tag().isPresent())
                .filteredOn(row -> row.note().contains("exposed a wrong score"))
                .hasSize(1);
        assertThat(app.verdict.state.get().detail().spoken())
                .contains("Scored honestly, the computer would have needed");
    }

    @Test
    void theShadyMakerIsReachedThroughACustomGame() {
        assertThat(app.setup.state.get().opponents())
                .map(Choice::value)
                .contains(Maker.LIAR)
                .doesNotContain(Maker.SHADY);

        app.setup.startCustom(CustomGames.of("4", "6", true, FeedbackKind.WHOLE, Optional.of(Maker.SHADY), "", "2"));
        assertThat(app.setup.state.get().title()).endsWith("Shady maker");
        assertThat(secret()).isEqualTo("3512");
    }

    @Test
    void whenTheRowsRunOutTheLieIsAskedForBeforeTheSecretShows() {
        play(miss(secret));
        while (!entry().finished()) {
            repeat(miss(secret));
        }
        assertThat(app.rows.state.get().secret()).containsOnly(Face.HIDDEN);

        app.lieQuestion.answer(lie());
        background.finishAll();
        app.review.choose(lie());
        assertThat(title()).isEqualTo("The rows ran out, but you caught the lie");
        assertThat(labels(app.rows.state.get().secret())).isEqualTo(secret);
        assertThat(app.review.state.get().orElseThrow().afterword().spoken())
                .startsWith("The maker lied here")
                .doesNotContain("luck");
    }

    @Test
    void theGuessThatIsAdvisedIsNotFaultedAndAGuessThatMissedIsNotListed() {
        app.setup.startCustom(
                CustomGames.of("4", "6", true, FeedbackKind.WHOLE, Optional.of(Maker.LIAR), "", "874175746"));
        perform(VerdictState.Command.SHOW_SOLVER);
        while (app.lieQuestion.state.get().isEmpty()) {
            Code advised = app.solver
                    .guesses
                    .get()
                    .orElseThrow()
                    .best()
                    .orElseThrow()
                    .code()
                    .orElseThrow();
            assertThat(app.playOn.likeliest.get().orElse(List.of()))
                    .noneMatch(likely -> likely.condition().contains("win"));
            app.draft.use(advised);
            perform(VerdictState.Command.RATE);
            assertThat(app.rating.state.get().orElseThrow().better()).isEmpty();
            app.entry.submit();
            background.finishAll();
        }
        perform(VerdictState.Command.SHOW_LIE);

        assertThat(app.review.state.get().orElseThrow().title()).contains("100 out of 100");
    }

    @Test
    void hintsSayOnceThatNoReasonIsLeft() {
        app.setup.startCustom(
                CustomGames.of("4", "6", true, FeedbackKind.WHOLE, Optional.of(Maker.LIAR), "", "874175746"));
        Stream.of("1123", "2445", "3356", "4641").forEach(this::play);
        List<String> titles = new ArrayList<>();
        for (perform(VerdictState.Command.HINT); hint().advice().isEmpty(); perform(VerdictState.Command.HINT)) {
            titles.add(hint().title());
        }

        assertThat(titles).containsExactly("No code fits all the rows", "No short reason");
    }

    @Test
    void aHintArguesFromAgreement() {
        load("colours: 6 / 4533 0 1 / 2165 2 0 / 3166 1 0 / 1155 2 0");
        perform(VerdictState.Command.HINT);
        perform(VerdictState.Command.HINT);
        perform(VerdictState.Command.HINT);

        assertThat(hint().text().spoken())
                .startsWith("Whichever row is wrong, slots 3 and 4 are not blue 3.")
                .contains("If it is row 2, 3 or 4:", "If it is row 1:");
        assertThat(hint().caveat()).isEmpty();
    }
}
