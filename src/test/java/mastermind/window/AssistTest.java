package mastermind.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mastermind.rules.Feedback;
import mastermind.rules.RowIndex;
import mastermind.window.board.RowState;
import mastermind.window.board.RowsPresenter;
import mastermind.window.parts.Face;
import mastermind.window.parts.Part;
import mastermind.window.parts.Sentence;
import mastermind.window.parts.Tone;
import mastermind.window.setup.Preset;
import org.junit.jupiter.api.Test;

class AssistTest extends Driver {
    @Test
    void aResultThatArrivesAfterANewerOneIsDropped() {
        submit("11200");
        submit("33300");
        click("Undo");

        background.finishAllLate();

        assertThat(smallest()).isEqualTo("333");
    }

    @Test
    void anOldAnswerGoesAsSoonAsTheRowsChange() {
        play("11200");
        submit("33300");

        assertThat(title()).isEqualTo("Checking…");
        assertThat(detail()).isEmpty();
        assertThat(advised()).isEmpty();
    }

    @Test
    void aCancelledSearchIsUndecidedAndCanBeResumed() {
        play("11200", "33300");
        submit("44400");

        click("Stop the search");
        background.finishAllLate();
        assertThat(title()).isEqualTo("The search was stopped");

        click("Resume");
        settle();
        assertThat(title()).isEqualTo("No code fits these rows");
    }

    @Test
    void feedbackThatNoCodeCanEarnIsHeldBackButCanBeEntered() {
        play("11101");

        assertThat(rows()).isEmpty();
        assertThat(warning()).contains("the same in every slot has nothing misplaced");

        shiftEnter();
        settle();
        assertThat(titleOf("cause")).isEqualTo("The likeliest cause is a slip in row 1");
    }

    @Test
    void aHeldRowOffersTheFixThatLetsItIn() {
        play("12302", "11102");
        assertThat(screen().warning().orElseThrow().foot())
                .map(Part::label)
                .containsExactly("Enter it anyway", "Swap the two counts");
        press("Swap the two counts");

        assertThat(rows()).containsExactly("123 2 0", "111 2 0");
    }

    @Test
    void aRepeatIsRefusedWhereRepeatsAreOff() {
        choose(Preset.BULLS_AND_COWS);
        submit("001200");
        shiftEnter();

        assertThat(warning()).isEqualTo("This repeats 0, which the rules do not allow.");
        assertThat(rows()).isEmpty();

        click("Allow repeats");
        assertThat(rows()).containsExactly("0012 0 0");
    }

    @Test
    void coloursPastNineAreTyped() {
        custom("pegs: 4 / colours: 100");

        type("1 100567,bww");

        assertThat(entry().pegs()).map(Face::label).containsExactly("1", "100", "56", "7");
        assertThat(typedScore()).isEqualTo(Feedback.of(1, 2));
    }

    @Test
    void namesAreTypedWholeOrByTheirFirstLetters() {
        custom("pegs: 4 / colours: red green blue black");

        type("green bla r g10");

        assertThat(entry().pegs()).map(Face::label).containsExactly("G", "Bla", "R", "G");
        assertThat(typedScore()).isEqualTo(Feedback.of(1, 0));
    }

    @Test
    void rowsAreQuickToEnter() {
        play("12310");
        draft().repeatLastRow();
        assertThat(typed()).isEqualTo("123");

        draft().backspace();
        draft().backspace();
        assertThat(typed()).isEqualTo("1__");

        draft().place(3);
        draft().fillRest();
        assertThat(typed()).isEqualTo("144");
    }

    @Test
    void correctionsAndDeletionsAreUndoneAndRedoneAndKeepTheDraft() {
        play("12310", "44400");
        type("3");
        board().drop(new RowIndex(0), 1, 3);
        assertThat(typed()).isEqualTo("143");
        enter();
        act(RowsPresenter.Action.DELETE, 1);
        assertThat(typed()).isEqualTo("3__");

        click("Undo");
        click("Undo");
        assertThat(rows()).containsExactly("123 1 0", "444 0 0");

        click("Redo");
        click("Redo");
        assertThat(rows()).containsExactly("143 1 0");
    }

    @Test
    void whatIsOutDimsAndADraftThatCannotWinIsNoted() {
        play("11200");
        type("134");

        assertThat(dimmed()).containsExactly(1, 2);
        assertThat(warning()).isEqualTo("Row 1 rules this out as the secret.");
    }

    @Test
    void aRowSetAsideLetsHintsGoOnAndKeepsTheNumbering() {
        play("44400", "12303", "12310", "12320");
        act(RowsPresenter.Action.SET_ASIDE, 1);
        settle();
        press("Show the proof");
        assertThat(said("proof")).startsWith("Rows 3 and 4 cannot both be right.");
        press("Close", "Other explanations", "Change row 4 to 1 in place and 0 misplaced");
        settle();
        assertThat(smallest()).isEqualTo("111");
    }

    @Test
    void aRevealedSecretMarksEachMisScoredRowAndCanBeCopied() {
        play("11210", "34401");
        press("Enter the secret");
        play("134");
        click("Copy the report");

        assertThat(row(0).marks()).isEmpty();
        assertThat(row(1).note()).isEqualTo("Wrong score The true score is 1 in place and 1 misplaced.");
        assertThat(board().scoring(new RowIndex(1)).orElseThrow().sentences())
                .map(Sentence::spoken)
                .contains("The yellow 4 in slot 2 gets nothing, since the secret’s yellow 4 is already counted.");
        assertThat(clipboard).contains("Row 2: 3 4 4 scored 0 black 1 white", "1 row was mis-scored");
    }

    @Test
    void aSearchThatIsCancelledHalfwayKeepsItsVerdictAndGoesNoFurther() {
        submit("11200");
        background.afterEachResult(() -> {
            if (tone() == Tone.GOOD && offers("Stop the search")) {
                click("Stop the search");
            }
        });
        settle();

        assertThat(smallest()).isEqualTo("333");
        assertThat(offers("Resume")).isTrue();
        assertThat(advised()).isEmpty();
    }

    @Test
    void allBlacksIsNoWinOnAGuessThatIsNotTheRevealedSecret() {
        play("11210");
        press("Enter the secret");
        play("134", "14430");

        assertThat(title()).isEqualTo("The secret does not fit every row");
        assertThat(row(1).marks()).containsExactly(RowState.Mark.MIS_SCORED);
        press("Forget the secret");
        assertThat(title()).isEqualTo("Solved in 2 guesses");
    }

    @Test
    void aRowThatWasSetAsideIsBroughtBack() {
        play("11200");
        act(RowsPresenter.Action.SET_ASIDE, 0);
        settle();
        assertThat(smallest()).isEqualTo("111");

        act(RowsPresenter.Action.RESTORE, 0);
        settle();
        assertThat(smallest()).isEqualTo("333");
    }

    @Test
    void whatIsKnownStaysWhileANewRowIsAnalysedButNotWhenARowGoes() {
        play("11200");
        submit("33410");
        assertThat(dimmed()).containsExactly(1, 2);
        act(RowsPresenter.Action.DELETE, 0);
        assertThat(dimmed()).isEmpty();
    }

    @Test
    void anOfferedCodeDoesNotInheritTheKeyPegsOfTheGuessThatItReplaces() {
        play("11200");
        type("34411");
        click("Use the smallest code");
        assertThat(typed()).isEqualTo("333");
        assertThat(typedScore()).isEqualTo(Feedback.NONE);
    }

    @Test
    void aGameEndsOnWhatItFoundAboutTheMakerAndHasNoReview() {
        play("11200", "33310", "34430");

        assertThat(List.of(title(), said("luck"), tag(0)))
                .containsExactly("Solved in 3 guesses", "Every score was right, and the luck was ordinary.", "");
        assertThat(cards()).containsExactly("headline", "luck");
    }

    @Test
    void theDigitsOfALockArePlainAndNeverCalledColours() {
        load("colours: 0-9 / 682 1 0 / 614 0 1 / 206 0 2 / 738 0 0 / 780 0 1");
        press("Hint", "Show me");

        assertThat(board().state().palette().all())
                .map(Face::paint)
                .containsOnly(board().state().palette().of(0).paint());
        assertThat(said("hint")).isEqualTo("Row 4 has no hits. So the code has no 3, 7 or 8.");
    }
}
