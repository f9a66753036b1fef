package mastermind.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import mastermind.game.Level;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.game.Notes;
import mastermind.game.Result;
import mastermind.game.Strength;
import mastermind.presenter.board.EntryState;
import mastermind.presenter.panel.Offer;
import mastermind.presenter.panel.PlayOnPresenter;
import mastermind.presenter.panel.RepairState;
import mastermind.presenter.panel.SolverPresenter;
import mastermind.presenter.panel.TabsPresenter;
import mastermind.presenter.panel.VerdictState;
import mastermind.presenter.setup.CustomGame;
import mastermind.presenter.setup.Preset;
import mastermind.presenter.state.Choice;
import mastermind.presenter.state.ScoringExample;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Misreading;
import mastermind.rules.Repeats;
import mastermind.rules.RowIndex;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.testing.RandomPositions;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Makers who score by another rule, marks for each slot, and what else the player knows. */
class RealOpponentTest extends PresenterFixture {
    private static final String ANYWHERE = "colours: 6 / 1123 1 3 / 1231 0 4 / 3112 3 1";

    @Test
    void anotherRuleLeadsWithAQuestionAndOneClickAdoptsIt() {
        load(ANYWHERE);
        RepairState card = app.repairs.state.get();

        assertThat(title()).isEqualTo("No code fits the usual scoring");
        assertThat(card.title()).isEqualTo("Most likely: a repeated colour counts each time");
        assertThat(card.account().get(0).spoken()).contains("3 codes fit");
        assertThat(card.lead().orElseThrow().example().orElseThrow().answers())
                .map(ScoringExample.Answer::feedback)
                .containsExactly(Feedback.of(1, 0), Feedback.of(1, 1));
        assertThat(card.others().suspects())
                .noneMatch(suspect -> suspect.heading().contains(">99%"));

        assertThat(entry().dimmed()).isEmpty();
        type("3152");
        perform(VerdictState.Command.RATE);
        assertThat(app.rating.state.get().orElseThrow().text().spoken())
                .contains("It can be the secret, with one chance in 3.")
                .startsWith("This takes it that a repeated colour counts each time.");

        app.repairs.apply(card.lead().orElseThrow());
        background.finishAll();

        assertThat(title()).endsWith("codes fit");
        assertThat(app.solver.codes.get().codes())
                .map(offer -> labels(offer.pegs()))
                .containsExactly("3142", "3152", "3162");
    }

    @ParameterizedTest
    @EnumSource(
            names = {"STANDARD", "UNKNOWN"},
            mode = EnumSource.Mode.EXCLUDE)
    void theAdviceWinsAgainstAnyRuleWithoutAdoptingIt(Scoring scoring) {
        for (String digits : List.of("112", "343", "221")) {
            app.setup.newGame();
            for (Code guess = Texts.code("121");
                    !entry().finished() && rows().size() < 8;
                    guess = app.solver
                            .guesses
                            .get()
                            .flatMap(SolverPresenter.Guesses::best)
                            .flatMap(Offer::code)
                            .orElse(guess)) {
                app.draft.use(guess);
                app.draft.useKeys(Feedback.of(scoring.score(Texts.code(digits), guess)));
                app.entry.submit();
                app.entry.enterAnyway();
                background.finishAll();
            }

            assertThat(title()).as("%s", rows()).startsWith("Solved");
        }
    }

    @Test
    void aRuleStillLeadsWhereItWouldTakeTooManySlips() {
        load("colours: 6 / 1111 1 3 / 2222 1 3 / 3333 1 3 / 6666 1 3 / 1123 1 3");

        assertThat(app.repairs.state.get().lead().orElseThrow().fix()).contains(Scoring.ANYWHERE);
        assertThat(advice().reason().spoken()).endsWith("It is good under every explanation.");
        assertThat(app.tabs.state.get().first()).isEqualTo(TabsPresenter.Tab.PLAY_ON);
    }

    @Test
    void whereOnlyTheBlacksAgreeThePlayerCanGoOnByThem() {
        load("colours: 6 / 1111 1 1 / 2222 1 2 / 3333 1 1 / 4444 0 3");
        app.repairs.apply(app.repairs.state.get().lead().orElseThrow());
        background.finishAll();

        assertThat(rows()).containsExactly("1111 1 ?", "2222 1 ?", "3333 1 ?", "4444 0 ?");
        assertThat(smallest()).isEqualTo("1235");
    }

    @Test
    void aSecretThatOneRuleExplainsIsSaidOnceAndNoRowIsMarked() {
        load(ANYWHERE);
        perform(VerdictState.Command.REVEAL);
        play("3162");

        assertThat(title()).isEqualTo("The secret shows another scoring");
        assertThat(app.repairs.state.get().account())
                .singleElement()
                .matches(line -> line.spoken().endsWith("every row is right if a repeated colour counts each time."));
        assertThat(app.rows.state.get().rows()).allMatch(row -> row.tag().isEmpty());

        app.repairs.apply(app.repairs.state.get().lead().orElseThrow());

        assertThat(app.rows.scoring(new RowIndex(0)).orElseThrow().pairings()).hasSize(4);
    }

    @Test
    void feedbackThatOnlyAnotherRuleGivesOffersThatRule() {
        play("112 21");
        EntryState.Warning warning = entry().warning().orElseThrow();

        assertThat(warning.reason().spoken()).endsWith("It can be right if a repeated colour counts each time.");

        app.entry.applyFix(warning.fixes().get(0).value());
        play("221 21");

        assertThat(rows()).containsExactly("112 2 1", "221 2 1");
    }

    @Test
    void inMakeACodeTheComputerPlaysOnAndTeachesTheUsualRule() {
        app.setup.chooseMode(Mode.MAKE);
        app.setup.chooseOpponent(Strength.GENTLE);
        background.finishAll();
        type("12");
        app.entry.submit();
        app.entry.enterAnyway();
        background.finishAll();

        assertThat(app.repairs.state.get().account().get(0).spoken()).contains("The usual rule matches each peg once");
        assertThat(entry().takesFeedback()).isTrue();
    }

    @Test
    void marksAreTypedOrClickedAndCorrectedInPlace() {
        app.setup.chooseBoard(Preset.LAMPS);
        play("1234 .wb.");
        type("5612");
        List.of(1, 1, 3, 3, 0).forEach(app.draft::cycleMark);
        app.entry.submit();
        app.rows.correct(new RowIndex(1), 4);
        app.draft.erase();
        app.entry.submit();
        background.finishAll();

        assertThat(rows()).containsExactly("1234 .WB.", "5612 .W.W");
        assertThat(app.solver.codes.get().codes()).hasSize(3);
        assertThat(hintAfterTwoPresses()).contains("under");
    }

    private String hintAfterTwoPresses() {
        perform(VerdictState.Command.HINT);
        perform(VerdictState.Command.HINT);
        return hint().text().spoken();
    }

    @Test
    void aRepeatedGuessOrALeadingZeroIsRefusedWithTheRuleThatWouldLetItIn() {
        app.setup.chooseBoard(Preset.NO_LEADING_ZERO);
        play("0123 00");
        assertThat(entry().warning().orElseThrow().fixes())
                .map(Choice::value)
                .containsExactly(Misreading.GUESSES_MAY_START_WITH_ZERO, Misreading.ALLOW_LEADING_ZERO);

        play("1111 00");
        app.entry.applyFix(Misreading.GUESSES_MAY_REPEAT);
        background.finishAll();

        assertThat(rows()).containsExactly("1111 0 0");
        assertThat(smallest()).isEqualTo("2034");
    }

    @Test
    void factsBindTheSolverAreSavedAndStandApartFromTheNotes() throws IOException {
        app.facts.cycle(new Notes.Cell(Notes.ANY_SLOT, 0));
        app.facts.cycle(new Notes.Cell(2, 3));
        app.facts.cycle(new Notes.Cell(2, 3));
        app.notes.cycle(new Notes.Cell(Notes.ANY_SLOT, 1));
        close();
        open();
        background.finishAll();
        app.exports.copyTyped();

        assertThat(smallest()).isEqualTo("224");
        assertThat(clipboard).contains("known: no 1\n", "known: slot 3 is 4\n");
        assertThat(app.notes.state.get().marks()).hasSize(1);
    }

    @Test
    void aFactThatWouldLeaveNoCodeIsPassedOverWithTheReason() {
        IntStream.range(0, 4).forEach(colour -> app.facts.cycle(new Notes.Cell(0, colour)));
        background.finishAll();

        assertThat(app.facts.state.get().problem()).startsWith("That would leave no colour for slot 1.");
        assertThat(smallest()).isEqualTo("411");
    }

    /** Each maker and the strong guesser play to the end, and the game is recorded under its own rules. */
    @ParameterizedTest
    @ValueSource(longs = {0, 1, 2, 3})
    @Tag("slow")
    void everyModeIsPlayedOutUnderAnyRules(long batch) {
        for (long seed = 10 * batch; seed < 10 * (batch + 1); seed++) {
            Random random = RandomPositions.random(seed);
            Rules rules = RandomPositions.varied(new Rules(3, 4, random.nextBoolean()), random);
            Maker maker = List.of(Maker.HONEST, Maker.EVASIVE, Maker.LIAR, Maker.SHADY)
                    .get((int) (seed % 4));
            app.setup.chooseMode(Mode.BREAK);
            app.setup.startCustom(custom(rules, Optional.of(maker), "40"));
            perform(VerdictState.Command.SHOW_SOLVER);
            while (!entry().finished()) {
                app.draft.use(advice().offer().code().orElseThrow());
                app.entry.submit();
                background.finishAll();
            }
            assertThat(title()).as("%s", rules).startsWith("Solved");
            assertThat(store.progress().games())
                    .last()
                    .extracting(Result::rules)
                    .isEqualTo(rules);
            app.rows.scoring(new RowIndex(0)).orElseThrow();

            app.setup.chooseMode(Mode.MAKE);
            app.setup.startCustom(custom(rules, Optional.empty(), ""));
            background.finishAll();
            perform(VerdictState.Command.ENTER_SECRET);
            app.draft.use(rules.randomCode(random));
            app.entry.submit();
            perform(VerdictState.Command.SCORE_FOR_ME);
            assertThat(title()).as("%s", rules).startsWith("I found it");
        }
    }

    @Test
    void puzzlesHaveMarksAndNoHardLevel() {
        app.setup.chooseMode(Mode.PUZZLE);
        app.setup.chooseOpponent(Level.HARD);
        app.setup.chooseBoard(Preset.LAMPS);
        background.finishAll();

        assertThat(title()).startsWith("Medium puzzle");
        assertThat(rows()).allMatch(row -> row.matches("\\d{4} [.BW]{4}"));
        assertThat(app.setup.state.get().opponents()).map(Choice::value).containsExactly(Level.EASY, Level.MEDIUM);
    }

    @Test
    void aScoringIsRefusedOnTooLargeABoard() {
        app.setup.chooseBoard(Preset.CONTEST);
        app.setup.chooseScoring(Scoring.ANYWHERE);

        assertThat(app.notices.problems.get()).singleElement().asString().contains("Take fewer pegs or colours");
        assertThat(new CustomGame(
                                "7",
                                "10",
                                Repeats.YES,
                                true,
                                Scoring.ONCE,
                                FeedbackKind.WHOLE,
                                Optional.empty(),
                                "",
                                "")
                        .problems())
                .containsOnlyKeys(CustomGame.Field.COLOURS);
    }

    private static CustomGame custom(Rules rules, Optional<Maker> maker, String limit) {
        return new CustomGame(
                "3", "4", rules.repeats(), rules.leadingZero(), rules.scoring(), rules.feedback(), maker, limit, "");
    }

    @Test
    void aWinThatShowsOneWrongRowNamesTheRuleThatExplainsIt() {
        load("colours: 6 / 1122 0 0 / 3345 1 2 / 3454 1 2 / 4356 1 2 / 6334 4 0");

        assertThat(detail()).startsWith("Row 3 was mis-scored. Or else a repeated colour counts each time");
        assertThat(app.rows
                        .scoring(new RowIndex(2))
                        .orElseThrow()
                        .sentences()
                        .get(1)
                        .spoken())
                .isEqualTo("It was scored 1 black 2 white.");
    }

    @Test
    void aRuleThatIsNearlyAsLikelyAsTheSlipIsNamedAndNoCodeIsListedTwice() {
        load("colours: 6 / 1122 0 0 / 3345 1 2 / 3454 1 2 / 4356 1 2");

        assertThat(app.repairs.state.get().account())
                .anyMatch(line -> line.spoken().startsWith("Nearly as likely is a scoring"));
        assertThat(app.playOn.likeliest.get().orElseThrow())
                .extracting(PlayOnPresenter.Likely::code)
                .doesNotHaveDuplicates();
    }

    @Test
    void aGuessMayStartWithZeroWhileTheSecretStillMayNot() {
        app.setup.chooseBoard(Preset.NO_LEADING_ZERO);
        submit("012312");
        app.entry.applyFix(Misreading.GUESSES_MAY_START_WITH_ZERO);
        background.finishAll();

        assertThat(rows()).containsExactly("0123 1 2");
        assertThat(smallest()).isEqualTo("1024");
    }
}
