package mastermind.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.presenter.board.RowState;
import mastermind.presenter.panel.HintState;
import mastermind.presenter.panel.ReviewPresenter;
import mastermind.presenter.panel.VerdictState;
import mastermind.presenter.setup.CustomGame;
import mastermind.presenter.state.Sentence;
import mastermind.presenter.state.Spotlight;
import mastermind.rules.FeedbackKind;
import mastermind.rules.RowIndex;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BreakTest extends PresenterFixture {

    @Test
    void hintsStayHiddenUntilAskedForAndComeAsALadder() {
        play(miss(startBreak(Maker.HONEST)));
        assertThat(app.hints.state.get())
                .isEqualTo(new HintState(
                        HintState.Shown.NOTHING,
                        0,
                        0,
                        "",
                        Sentence.NONE,
                        Optional.empty(),
                        Optional.empty(),
                        true,
                        Spotlight.NONE));
        assertThat(app.overview.known.get().grid()).isEmpty();
        assertThat(app.overview.chart.get()).isEmpty();
        assertThat(List.of(row(0).note(), labels(app.rows.state.get().secret())))
                .containsExactly("", "???");
        assertThat(entry().dimmed()).isEmpty();

        List<String> shown = new ArrayList<>();
        for (int hintLevel = 0; hintLevel < 4; hintLevel++) {
            perform(VerdictState.Command.HINT);
            HintState hints = app.hints.state.get();
            shown.add(Stream.of(
                            !hints.count().isEmpty(),
                            !hints.deduction().isEmpty(),
                            hints.smallest().isPresent(),
                            hints.best().isPresent())
                    .map(seen -> seen ? "x" : "-")
                    .collect(Collectors.joining()));
        }
        assertThat(shown).containsExactly("x---", "xx--", "xxx-", "xxxx");
    }

    @Test
    void twoGamesWithTheSameRowsAndDifferentSecretsGetTheSameHints() {
        Map<List<String>, HintState> byRows = new HashMap<>();
        Set<String> secrets = new HashSet<>();
        for (int game = 0; game < 40; game++) {
            secrets.add(startBreak(Maker.HONEST));
            play("112");
            while (app.verdict.state.get().commands().contains(VerdictState.Command.HINT)) {
                perform(VerdictState.Command.HINT);
            }
            assertThat(app.hints.state.get()).isEqualTo(byRows.computeIfAbsent(rows(), rows -> app.hints.state.get()));
        }
        assertThat(secrets).hasSizeGreaterThan(2 * byRows.size());
    }

    @Test
    void undoTakesBackTheEvasiveMakersReplyWithTheGuess() {
        startBreak(Maker.EVASIVE);
        play("112");
        submit("334");
        app.setup.undo();
        background.finishAllLate();
        assertThat(rows()).hasSize(1);

        app.setup.redo();
        background.finishAll();
        assertThat(rows()).hasSize(2).allMatch(row -> row.length() == 7);

        perform(VerdictState.Command.GIVE_UP);
        assertThat(app.rows.state.get().caption()).isEqualTo("One code that fits");
        assertThat(Texts.code(labels(app.rows.state.get().secret())))
                .matches(Texts.clues(String.join("\n", rows()))::fit);
    }

    @Test
    void aFriendsSecretIsHiddenAndScored() {
        startBreak(Maker.FRIEND);
        type("23");
        assertThat(store.game(Mode.Kind.BREAK).orElseThrow().draft().isBlank()).isTrue();

        play("234", "243");

        assertThat(labels(app.rows.state.get().secret())).isEqualTo("???");
        assertThat(rows()).containsExactly("243 1 2");
    }

    @Test
    void aCallOfCheatWinsExactlyWhenTheRowsContradictEachOther() {
        Set<String> endings = new HashSet<>();
        for (int game = 0; game < 12; game++) {
            String guess = miss(startBreak(Maker.SHADY));
            play(guess, guess, guess);
            boolean contradictory = Set.copyOf(rows()).size() > 1;
            assertThat(title()).startsWith("Row 4 of");
            perform(VerdictState.Command.ACCUSE);

            assertThat(title()).isEqualTo(contradictory ? "You caught the cheat" : "The call is lost");
            assertThat(app.verdict.state.get().detail().spoken())
                    .contains(contradictory ? "The maker lied on row" : "no lie");
            endings.add(title());
        }
        assertThat(endings).hasSize(2);
    }

    @Test
    void aFinishedGameIsReviewedAndCanBeRetried() {
        String secret = startBreak(Maker.HONEST);
        play(miss(secret), secret);
        ReviewPresenter.Review review = app.review.state.get().orElseThrow();
        assertThat(List.of(
                        review.title(),
                        row(0).tag().orElseThrow().text(),
                        row(1).tag().orElseThrow().text()))
                .containsExactly("Row 1 was weak", "Weak", "Solved");
        assertThat(review.outcome()).matches("64 codes fitted before it, and \\d+ after\\.");
        assertThat(review.played().worth()).isEqualTo("typically leaves 22");
        assertThat(review.better()).isPresent();
        assertThat(review.figures()).matches("Skill \\d\\d%.*could expect 1\\.\\d bits.*");
        assertThat(app.spotlight.get().rows()).containsExactly(new RowIndex(0));
        app.review.step(1);
        assertThat(app.review.state.get().orElseThrow().title()).isEqualTo("Row 2 was the code");

        app.rows.perform(RowState.Action.RETRY, new RowIndex(1));

        assertThat(rows()).hasSize(1);
        assertThat(title()).startsWith("Row 2 of");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "17; 6; ''; ''; PEGS; from 1 to 16",
                "5; 4; ''; ''; COLOURS; at least 5 colours",
                "2; a b a; ''; ''; COLOURS; listed twice",
                "4; 6; 0; ''; ROW_LIMIT; from 1 to 1,000",
                "4; 6; ''; -1; SEED; 18 digits"
            })
    void aBadCustomGameIsExplainedAndChangesNothing(
            String pegs, String colours, String limit, String seed, CustomGame.Field field, String cause) {
        CustomGame custom =
                new CustomGame(pegs, colours, false, FeedbackKind.WHOLE, Optional.of("honest"), limit, seed);
        app.setup.startCustom(custom);

        assertThat(custom.problems()).containsOnlyKeys(field);
        assertThat(custom.problems().get(field)).contains(cause);
        assertThat(entry().pegs()).hasSize(3);
    }

    @Test
    void hintsThatWereGivenAreThereWheneverTheirPositionIs() {
        play(miss(startBreak(Maker.HONEST)));
        perform(VerdictState.Command.HINT);
        HintState given = app.hints.state.get();
        app.setup.chooseMode(Mode.Kind.ASSIST);
        app.setup.chooseMode(Mode.Kind.BREAK);
        background.finishAll();
        assertThat(app.hints.state.get())
                .isEqualTo(given)
                .extracting(HintState::count)
                .isNotEqualTo("");

        app.setup.newGame();
        background.finishAll();
        assertThat(app.hints.state.get().count()).isEmpty();
        app.setup.undo();
        background.finishAll();
        assertThat(app.hints.state.get()).isEqualTo(given);
    }

    @Test
    void makingNoCallAtTheLastRowLosesTheGame() {
        startBreak(Maker.SHADY);
        app.setup.startCustom(new CustomGame("3", "4", true, FeedbackKind.WHOLE, Optional.of("shady"), "1", ""));
        play(miss(secret()));
        assertThat(title()).isEqualTo("Last call");

        perform(VerdictState.Command.PASS);
        assertThat(title()).isEqualTo("The rows ran out");
    }

    @Test
    void noNumberOfHintsEndsTheGameAndGivingUpAsksFirst() {
        play(miss(startBreak(Maker.HONEST)));
        for (int click = 0; click < 8; click++) {
            app.verdict.perform(app.verdict.state.get().buttons().get(0));
        }
        app.verdict.perform(VerdictState.Command.GIVE_UP);
        assertThat(app.verdict.question.get().orElseThrow().text()).startsWith("Give up");
        app.verdict.dismiss();
        app.verdict.confirm();
        assertThat(entry().finished()).isFalse();
        perform(VerdictState.Command.GIVE_UP);
        assertThat(entry().finished()).isTrue();
    }

    @Test
    void aGuessThatWasPlayedBeforeGetsAWarning() {
        String guess = miss(startBreak(Maker.HONEST));
        play(guess);
        type(guess);
        app.entry.submit();
        assertThat(entry().warning().orElseThrow().reason().spoken())
                .isEqualTo("This guess was already played in row 1.");
        assertThat(rows()).hasSize(1);
        app.entry.enterAnyway();
        assertThat(rows()).hasSize(2);
    }

    @Test
    void undoTakesBackPegsBeforeRowsAndOnlyARowIsAnAid() {
        play(miss(startBreak(Maker.HONEST)));
        type("34");
        app.setup.undo();
        assertThat(labels(entry().pegs())).isEqualTo("3__");
        app.setup.undo();
        assertThat(rows()).hasSize(1);
        assertThat(store.game(Mode.Kind.BREAK).orElseThrow().aided()).isFalse();
        app.setup.undo();
        assertThat(rows()).isEmpty();
        assertThat(store.game(Mode.Kind.BREAK).orElseThrow().aided()).isTrue();
    }

    @Test
    void aHintLightsTheRowsAndTheColourThatItSpeaksOf() {
        String absent = Stream.of("1", "2", "3", "4")
                .filter(Predicate.not(startBreak(Maker.HONEST)::contains))
                .findFirst()
                .orElseThrow();
        play(absent.repeat(3));
        perform(VerdictState.Command.HINT);
        perform(VerdictState.Command.HINT);
        assertThat(app.hints.state.get().deduction().spoken())
                .matches("Row 1 proves that \\w+ " + absent + " is not in the secret.");
        assertThat(app.spotlight.get())
                .isEqualTo(new Spotlight(Set.of(new RowIndex(0)), Set.of(Integer.parseInt(absent) - 1)));
        app.hints.turnPage(-1);
        assertThat(app.spotlight.get()).isEqualTo(Spotlight.NONE);
    }
}
