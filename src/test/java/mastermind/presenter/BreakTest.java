package mastermind.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.presenter.board.RowState;
import mastermind.presenter.panel.HintState;
import mastermind.presenter.panel.VerdictState;
import mastermind.presenter.setup.CustomGame;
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
                .isEqualTo(
                        new HintState("", "", Optional.empty(), Optional.empty(), true, List.of(), Optional.empty()));
        assertThat(List.of(row(0).count(), labels(app.rows.state.get().secret())))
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
            assertThat(title()).isEqualTo("Break the code");

            perform(VerdictState.Command.ACCUSE);

            assertThat(title()).isEqualTo(contradictory ? "You caught the cheat" : "The call is lost");
            assertThat(app.verdict.state.get().detail()).contains(contradictory ? "The maker lied on row" : "no lie");
            endings.add(title());
        }
        assertThat(endings).hasSize(2);
    }

    @Test
    void aFinishedGameIsReviewedAndCanBeRetried() {
        String secret = startBreak(Maker.HONEST);
        play(miss(secret), secret);
        RowState.Review review = row(0).review().orElseThrow();
        assertThat(review.headline())
                .matches("Skill " + Math.round(100 * review.skill()) + "% · Luck [+−]\\d\\.\\d bits");
        assertThat(review.detail()).matches("64 → \\d+ codes\\. Expected 1\\.\\d bits, gained .*The best guess was.*");

        app.rows.perform(RowState.Action.RETRY, new RowIndex(1));

        assertThat(rows()).hasSize(1);
        assertThat(title()).isEqualTo("Break the code");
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
        CustomGame custom = new CustomGame(pegs, colours, false, true, limit, seed);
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
        app.setup.startCustom(new CustomGame("3", "4", true, true, "1", ""));
        play(miss(secret()));
        assertThat(title()).isEqualTo("Last call");

        perform(VerdictState.Command.PASS);
        assertThat(title()).isEqualTo("The rows ran out");
    }
}
