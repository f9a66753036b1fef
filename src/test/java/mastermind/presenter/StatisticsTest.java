package mastermind.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.game.Result;
import mastermind.presenter.panel.VerdictState;
import mastermind.presenter.progress.StatisticsPresenter;
import mastermind.presenter.setup.Preset;
import mastermind.rules.FeedbackKind;
import mastermind.testing.CustomGames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StatisticsTest extends PresenterFixture {
    @Test
    void aGameIsRecordedOnceAtItsFirstEnding() {
        String secret = startBreak(Maker.HONEST);
        perform(VerdictState.Command.GIVE_UP);
        app.setup.undo();
        play(secret);

        assertThat(store.progress().games()).singleElement().matches(result -> !result.won() && !result.aided());
    }

    @Test
    void onlyAGameLeftAfterAGuessIsRecordedAndSwitchingModeLeavesNothing() {
        startBreak(Maker.HONEST);
        play(miss(startBreak(Maker.HONEST)));
        app.setup.chooseMode(Mode.ASSIST);
        app.setup.chooseMode(Mode.BREAK);
        assertThat(store.progress().games()).isEmpty();

        app.setup.newGame();
        app.setup.undo();

        assertThat(rows()).hasSize(1);
        assertThat(store.progress().games()).singleElement().matches(result -> !result.finished());
    }

    @Test
    void aGameThatIsLeftIsShownApartUntilItEnds() {
        play(startBreak(Maker.HONEST));
        String secret = startBreak(Maker.HONEST);
        play(miss(secret));
        String file = home.resolve("left.mastermind").toString();
        app.exports.saveTo(file);

        app.setup.newGame();
        assertThat(app.notices.remark.get()).contains("counts as unfinished");
        assertThat(app.statistics.state.get().figures())
                .map(figure -> figure.value() + " " + figure.caption())
                .contains("1 game", "1 win (100%)", "1 unfinished");
        play(secret());

        app.imports.open(file);
        background.finishAll();
        play(secret);
        assertThat(app.statistics.state.get().figures()).contains(new StatisticsPresenter.Figure("3", "wins in a row"));
        assertThat(store.progress().games()).hasSize(3).allMatch(result -> result.won() && !result.aided());
    }

    @Test
    void thePlayerIsToldWhenAWinDoesNotCount() {
        String secret = startBreak(Maker.HONEST);
        play(miss(secret));
        perform(VerdictState.Command.GIVE_UP);
        app.setup.undo();
        app.setup.newGame();
        assertThat(app.notices.remark.get()).startsWith("Undo brings");
        app.setup.undo();

        play(secret);

        assertThat(detail()).contains("Not counted");
    }

    @Test
    void theLossOfAGameThatEndsJustBeforeExitIsWorkedOutAtTheNextStart() throws IOException {
        String secret = startBreak(Maker.HONEST);
        play(miss(secret));
        repeat(miss(secret));
        submit(secret);
        app.setup.newGame();
        close();

        open();
        background.finishAll();

        assertThat(app.statistics.state.get().lost()).singleElement().matches(lost -> lost > 1);
        assertThat(store.progress().games())
                .singleElement()
                .matches(result -> result.ungraded().isEmpty());
    }

    @Test
    void pastedPuzzlesWithBlacksAloneEachHaveTheirOwnRecord() {
        for (String rows : List.of("11 1 / 13 1 / 23 0", "22 1 / 23 1 / 13 0")) {
            app.imports.paste(("colours: 3 / feedback: black / 33 0 / " + rows).replace(" / ", "\n"));
            background.finishAll();
            app.imports.playAsPuzzle();
            background.finishAll();
            play(secret(Mode.PUZZLE));
        }

        assertThat(store.progress().puzzles()).hasSize(2).allMatch(result -> result.won() && !result.aided());
    }

    @ParameterizedTest
    @ValueSource(strings = {"nothing", "hint", "undo", "seed", "limit"})
    void helpOfAnyKindIsCountedApartEvenAfterARestart(String help) throws IOException {
        play(miss(startBreak(Maker.HONEST)));
        switch (help) {
            case "hint" -> perform(VerdictState.Command.HINT);
            case "undo" -> app.setup.undo();
            case "seed" ->
                app.setup.startCustom(
                        CustomGames.of("3", "4", true, FeedbackKind.WHOLE, Optional.of(Maker.HONEST), "", "77"));
            case "limit" ->
                app.setup.startCustom(
                        CustomGames.of("3", "4", true, FeedbackKind.WHOLE, Optional.of(Maker.HONEST), "30", ""));
            default -> {}
        }
        close();
        open();
        play(secret());

        assertThat(app.statistics.state.get().wins())
                .singleElement()
                .matches(bar -> bar.total() == 1 && bar.unaided() == (help.equals("nothing") ? 1 : 0));
    }

    @Test
    void choosingWhatIsAlreadyChosenKeepsTheGame() {
        startBreak(Maker.HONEST);
        app.setup.chooseBoard(Preset.SUPER);
        submit("11111");
        app.setup.chooseOpponent(Maker.HONEST);
        app.setup.chooseBoard(Preset.SUPER);

        assertThat(rows()).hasSize(1);
        assertThat(store.progress().games()).isEmpty();
    }

    /** A longer code from the same seed starts with the shorter one. */
    @ParameterizedTest
    @ValueSource(strings = {"3", "4"})
    void aGameWhoseSeedWasReplayedIsCountedApart(String pegs) {
        startBreak(Maker.HONEST);
        app.setup.startCustom(CustomGames.of(
                pegs,
                "4",
                true,
                FeedbackKind.WHOLE,
                Optional.of(Maker.HONEST),
                "",
                app.setup.state.get().seed()));
        app.verdict.perform(VerdictState.Command.GIVE_UP);
        app.verdict.confirm();
        String seen = labels(app.rows.state.get().secret()).substring(0, 3);
        app.setup.undo();
        app.setup.undo();
        play(seen);

        assertThat(store.progress().games())
                .filteredOn(Result::won)
                .singleElement()
                .matches(Result::aided);
    }

    @Test
    void theyOpenWithTotalsAndAreNarrowedByMaker() {
        play(startBreak(Maker.HONEST));
        startBreak(Maker.EVASIVE);
        play("111");
        perform(VerdictState.Command.GIVE_UP);
        assertThat(app.statistics.state.get().figures())
                .map(StatisticsPresenter.Figure::value)
                .containsExactly("2", "1", "1.0", "0");

        app.statistics.narrow(app.statistics.state.get().makers().get(2).value());
        assertThat(app.statistics.state.get().figures())
                .map(StatisticsPresenter.Figure::value)
                .containsExactly("1", "0", "0");
    }

    @Test
    void theLossIsRecordedThoughTheNextGameStartsAtOnce() {
        String secret = startBreak(Maker.HONEST);
        play(miss(secret));
        repeat(miss(secret));
        submit(secret);
        app.setup.newGame();
        background.finishAll();

        assertThat(store.progress().games())
                .singleElement()
                .matches(result -> result.lost().orElseThrow() > 1);
        assertThat(app.statistics.state.get().lost()).hasSize(1);
    }
}
