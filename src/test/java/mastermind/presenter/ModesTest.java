package mastermind.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.game.Game;
import mastermind.game.Mode;
import mastermind.presenter.board.RowState;
import mastermind.presenter.panel.HintState;
import mastermind.presenter.panel.VerdictState;
import mastermind.presenter.setup.CustomGame;
import mastermind.presenter.setup.StatisticsPresenter;
import mastermind.rules.Feedback;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModesTest extends PresenterFixture {
    private String startBreak(String maker) {
        app.setup.chooseMode("BREAK");
        app.setup.chooseOpponent(maker);
        background.finishAll();
        return secret();
    }

    private String secret() {
        Game game = store.game(Mode.Kind.BREAK).orElseThrow().game();
        return game.mode()
                .secret()
                .map(code -> game.pegSet().of(code).replace(" ", ""))
                .orElse("");
    }

    private static String miss(String secret) {
        return secret.equals("111") ? "222" : "111";
    }

    @Test
    void hintsStayHiddenUntilAskedForAndComeAsALadder() {
        play(miss(startBreak("HONEST")));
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
            secrets.add(startBreak("HONEST"));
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
        startBreak("EVASIVE");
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
    void undoTakesBackTheComputersNextGuessWithTheFeedback() {
        app.setup.chooseMode("MAKE");
        background.finishAll();
        List<String> asked = rows();
        play("10");
        assertThat(rows()).hasSize(2);

        app.setup.undo();
        background.finishAllLate();

        assertThat(rows()).isEqualTo(asked).hasSize(1);
    }

    @Test
    void theComputerWaitsAtAContradictionAndGoesOnOnceItIsCorrected() {
        app.setup.chooseMode("MAKE");
        app.setup.chooseOpponent("GENTLE");
        background.finishAll();
        play("00", "00", "00", "00");
        assertThat(title()).isEqualTo("No code fits this feedback");
        assertThat(app.explanation.state.get().suspects()).hasSize(4);

        app.explanation.repair(0, new Feedback(3, 0));
        background.finishAll();

        assertThat(title()).startsWith("I found it");
    }

    @Test
    void anEnteredSecretChecksEachFeedbackOrScoresItself() {
        app.setup.chooseMode("MAKE");
        app.setup.chooseOpponent("STEADY");
        perform(VerdictState.Command.ENTER_SECRET);
        play("443", "30");
        assertThat(entry().hold().orElseThrow().reason()).startsWith("Against your secret");

        perform(VerdictState.Command.SCORE_FOR_ME);

        assertThat(rows()).last().isEqualTo("443 3 0");
    }

    @Test
    void aFriendsSecretIsHiddenAndScored() {
        startBreak("FRIEND");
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
            String guess = miss(startBreak("SHADY"));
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
        String secret = startBreak("HONEST");
        play(miss(secret), secret);
        RowState.Review review = row(0).review().orElseThrow();
        assertThat(review.headline())
                .matches("Skill " + Math.round(100 * review.skill()) + "% · Luck [+−]\\d\\.\\d bits");
        assertThat(review.detail()).matches("64 → \\d+ codes\\. Expected 1\\.\\d bits, gained .*The best guess was.*");

        app.rows.perform(RowState.Action.RETRY, 1);

        assertThat(rows()).hasSize(1);
        assertThat(title()).isEqualTo("Break the code");
    }

    @Test
    void aGameIsRecordedOnceAtItsFirstEnding() {
        String secret = startBreak("HONEST");
        perform(VerdictState.Command.GIVE_UP);
        app.setup.undo();
        play(secret);

        assertThat(store.results()).singleElement().matches(result -> !result.won() && !result.aided());
    }

    @Test
    void onlyAGameAbandonedAfterAGuessIsALossAndSwitchingModeAbandonsNothing() {
        startBreak("HONEST");
        play(miss(startBreak("HONEST")));
        app.setup.chooseMode("ASSIST");
        app.setup.chooseMode("BREAK");
        assertThat(store.results()).isEmpty();

        app.setup.newGame();
        app.setup.undo();

        assertThat(rows()).hasSize(1);
        assertThat(store.results()).singleElement().matches(result -> !result.won());
    }

    @ParameterizedTest
    @ValueSource(strings = {"nothing", "hint", "undo", "seed", "limit"})
    void helpOfAnyKindIsCountedApartEvenAfterARestart(String help) throws IOException {
        play(miss(startBreak("HONEST")));
        switch (help) {
            case "hint" -> perform(VerdictState.Command.HINT);
            case "undo" -> app.setup.undo();
            case "seed" -> app.setup.startCustom(new CustomGame("3", "4", true, true, "", "77"));
            case "limit" -> app.setup.startCustom(new CustomGame("3", "4", true, true, "30", ""));
            default -> {}
        }
        close();
        open();
        play(secret());

        List<StatisticsPresenter.Group> groups = new ArrayList<>();
        app.statistics.load(groups::addAll);
        assertThat(groups.stream().filter(group -> !group.histogram().isEmpty()))
                .singleElement()
                .matches(group -> group.aided() != help.equals("nothing"));
    }

    @Test
    void aBadCustomGameIsExplainedAndChangesNothing() {
        assertThat(app.setup.startCustom(new CustomGame("17", "6", true, false, "", "")))
                .contains("Expected the number of pegs, from 1 to 16, but found 17");
        assertThat(app.setup
                        .startCustom(new CustomGame("5", "4", false, false, "", ""))
                        .orElseThrow())
                .contains("need at least 5 colours");
        assertThat(entry().pegs()).hasSize(3);
    }
}
