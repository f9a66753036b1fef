package mastermind.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import mastermind.presenter.board.RowState;
import mastermind.presenter.panel.OverviewPresenter;
import mastermind.presenter.panel.VerdictState;
import mastermind.presenter.setup.Preset;
import mastermind.presenter.state.Choice;
import mastermind.presenter.state.Face;
import mastermind.presenter.state.Sentence;
import mastermind.presenter.state.Tone;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Misreading;
import mastermind.rules.RowIndex;
import mastermind.solver.search.Budget;
import mastermind.strategy.Adviser;
import mastermind.strategy.Strategy;
import mastermind.testing.CustomGames;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class AssistTest extends PresenterFixture {
    @Test
    void aResultThatArrivesAfterANewerOneIsDropped() {
        submit("11200");
        submit("33300");
        app.setup.undo();

        background.finishAllLate();

        assertThat(smallest()).isEqualTo("333");
    }

    @Test
    void anOldAnswerGoesAsSoonAsTheRowsChange() {
        play("11200");
        submit("33300");

        assertThat(title()).isEqualTo("Checking…");
        assertThat(solver().smallest()).isEmpty();
        assertThat(labels(advice().offer().pegs())).isEqualTo("___");
    }

    @Test
    void aCancelledSearchIsUndecidedAndCanBeResumed() {
        play("11200", "33300");
        submit("44400");

        app.status.cancel();
        background.finishAllLate();
        assertThat(title()).isEqualTo("Undecided");

        app.status.resume();
        background.finishAll();
        assertThat(title()).isEqualTo("No code fits these rows");
    }

    @Test
    void feedbackThatNoCodeCanEarnIsHeldBackButCanBeEntered() {
        play("11101");

        assertThat(rows()).isEmpty();
        assertThat(entry().warning().orElseThrow().reason().spoken())
                .contains("a guess of one colour earns only black");

        app.entry.enterAnyway();
        background.finishAll();
        assertThat(app.repairs.state.get().title()).isEqualTo("Ask about row 1 first");
    }

    @Test
    void aHeldRowOffersTheFixThatLetsItIn() {
        play("12302", "11102");
        assertThat(entry().warning().orElseThrow().fixes())
                .map(Choice::value)
                .containsExactly(Misreading.SWAP_BLACK_AND_WHITE);

        app.entry.applyFix(Misreading.SWAP_BLACK_AND_WHITE);

        assertThat(rows()).containsExactly("123 2 0", "111 2 0");
    }

    @Test
    void aRepeatIsRefusedWhereRepeatsAreOff() {
        app.setup.chooseBoard(Preset.BULLS_AND_COWS);
        submit("001200");
        app.entry.enterAnyway();

        assertThat(entry().warning().orElseThrow().reason().spoken())
                .isEqualTo("This row repeats digit 0, and repeats are off on this board.");
        assertThat(rows()).isEmpty();

        app.entry.applyFix(Misreading.ALLOW_REPEATS);
        assertThat(rows()).containsExactly("0012 0 0");
    }

    @Test
    void coloursPastNineAreTyped() {
        app.setup.startCustom(CustomGames.of("4", "100", true, FeedbackKind.WHOLE, Optional.empty(), "", ""));

        type("1 100567,bww");

        assertThat(entry().pegs()).map(Face::label).containsExactly("1", "100", "56", "7");
        assertThat(entry().feedback()).isEqualTo(Feedback.of(1, 2));
    }

    @Test
    void namesAreTypedWholeOrByTheirFirstLetters() {
        app.setup.startCustom(
                CustomGames.of("4", "red green blue black", true, FeedbackKind.WHOLE, Optional.empty(), "", ""));

        type("green bla r g10");

        assertThat(entry().pegs()).map(Face::label).containsExactly("G", "Bla", "R", "G");
        assertThat(entry().feedback()).isEqualTo(Feedback.of(1, 0));
    }

    @Test
    void rowsAreQuickToEnter() {
        play("12310");
        app.draft.repeatLastRow();
        assertThat(labels(entry().pegs())).isEqualTo("123");

        app.draft.backspace();
        app.draft.backspace();
        assertThat(labels(entry().pegs())).isEqualTo("1__");

        app.draft.place(3);
        app.draft.fillRest();
        assertThat(labels(entry().pegs())).isEqualTo("144");
    }

    @Test
    void correctionsAndDeletionsAreUndoneAndRedoneAndKeepTheDraft() {
        play("12310", "44400");
        type("3");
        app.rows.drop(new RowIndex(0), 1, 3);
        assertThat(labels(entry().pegs())).isEqualTo("143");
        app.entry.submit();
        app.rows.perform(RowState.Action.DELETE, new RowIndex(1));
        assertThat(labels(entry().pegs())).isEqualTo("3__");

        app.setup.undo();
        app.setup.undo();
        assertThat(rows()).containsExactly("123 1 0", "444 0 0");

        app.setup.redo();
        app.setup.redo();
        assertThat(rows()).containsExactly("143 1 0");
    }

    @Test
    void whatIsOutDimsAndADraftThatCannotWinIsNoted() {
        play("11200");
        type("134");

        assertThat(entry().dimmed()).containsExactlyInAnyOrder(0, 1);
        assertThat(entry().note()).isEqualTo("Row 1 rules this out as the secret.");
        assertThat(app.overview.chart.get()).map(OverviewPresenter.Point::label).containsExactly("64", "8");
    }

    @Test
    void aRowSetAsideLetsHintsGoOnAndKeepsTheNumbering() {
        play("44400", "12303", "12310", "12320");
        app.rows.perform(RowState.Action.SET_ASIDE, new RowIndex(1));
        background.finishAll();
        assertThat(proof()).contains("Rows 3 and 4 cannot both be right.");

        app.repairs.repair(new RowIndex(3), Feedback.of(1, 0));
        background.finishAll();
        assertThat(smallest()).isEqualTo("111");
    }

    @Test
    void aRevealedSecretMarksEachMisScoredRowAndCanBeCopied() {
        play("11210", "34401");
        perform(VerdictState.Command.REVEAL);
        play("134");
        app.explanation.copy();

        assertThat(row(0).marks()).isEmpty();
        assertThat(row(1).note()).startsWith("Mis-scored: it should be 1 black 1 white.");
        assertThat(app.rows.scoring(new RowIndex(1)).orElseThrow().sentences())
                .map(Sentence::spoken)
                .contains("Slot 2 earns nothing: the secret has yellow 4 only once, and that peg is already matched.");
        assertThat(clipboard).contains("Row 2: 3 4 4 scored 0 black 1 white", "1 row was mis-scored");
    }

    @Test
    void aSearchThatIsCancelledHalfwayKeepsItsVerdictAndGoesNoFurther() {
        submit("11200");
        app.verdict.state.watch(verdict -> {
            if (verdict.tone() == Tone.GOOD) {
                app.status.cancel();
            }
        });
        background.finishAll();

        assertThat(smallest()).isEqualTo("333");
        assertThat(app.status.state.get().stopped()).isTrue();
        assertThat(solver().best()).isEmpty();
    }

    @Test
    void allBlacksIsNoWinOnAGuessThatIsNotTheRevealedSecret() {
        play("11210");
        perform(VerdictState.Command.REVEAL);
        play("134", "14430");

        assertThat(title()).isEqualTo("The secret shows a slip");
        assertThat(row(1).marks()).containsExactly(RowState.Mark.MIS_SCORED);
        perform(VerdictState.Command.FORGET_SECRET);
        assertThat(title()).isEqualTo("Solved in 2 guesses");
    }

    @Test
    void aRowThatWasSetAsideIsBroughtBack() {
        play("11200");
        app.rows.perform(RowState.Action.SET_ASIDE, new RowIndex(0));
        background.finishAll();
        assertThat(smallest()).isEqualTo("111");

        app.rows.perform(RowState.Action.RESTORE, new RowIndex(0));
        background.finishAll();
        assertThat(smallest()).isEqualTo("333");
    }

    @Test
    void whatIsKnownStaysWhileANewRowIsAnalysedButNotWhenARowGoes() {
        play("11200");
        submit("33410");
        assertThat(entry().dimmed()).containsExactlyInAnyOrder(0, 1);
        app.rows.perform(RowState.Action.DELETE, new RowIndex(0));
        assertThat(entry().dimmed()).isEmpty();
    }

    @Test
    void anOfferedCodeDoesNotInheritTheKeyPegsOfTheGuessThatItReplaces() {
        play("11200");
        type("34411");
        app.draft.use(solver().smallest().orElseThrow());
        assertThat(labels(entry().pegs())).isEqualTo("333");
        assertThat(entry().feedback()).isEqualTo(Feedback.NONE);
    }

    @Test
    @Tag("slow")
    void theDeeperSearchAddsOtherGuessesAndLeavesTheAdvice() {
        load("pegs: 4 / colours: 7");

        Code prompt = new Adviser()
                .guess(Texts.position("pegs: 4 / colours: 7"), Strategy.BEST, Budget.unlimited())
                .orElseThrow();
        assertThat(advice().offer().code().orElseThrow()).isEqualTo(prompt);
        assertThat(solver().others())
                .hasSize(2)
                .noneMatch(offer -> offer.code().orElseThrow().equals(prompt));
        app.setup.undo();
        assertThat(solver().others()).isEmpty();
    }

    @Test
    @Tag("slow")
    void theReviewFindsNoFaultWithTheAdviceThatWasShown() {
        load("colours: 7 / 1234 0 0 / 5567 4 0");

        assertThat(row(0).note()).isEqualTo("Row 1 looks like a best guess.");
    }
}
