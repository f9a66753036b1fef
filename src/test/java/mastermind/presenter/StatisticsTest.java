package mastermind.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Optional;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.game.Result;
import mastermind.presenter.panel.VerdictState;
import mastermind.presenter.progress.Bar;
import mastermind.presenter.progress.StatisticsPresenter;
import mastermind.presenter.setup.CustomGame;
import mastermind.presenter.setup.Preset;
import mastermind.rules.FeedbackKind;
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

        assertThat(store.results()).singleElement().matches(result -> !result.won() && !result.aided());
    }

    @Test
    void onlyAGameAbandonedAfterAGuessIsALossAndSwitchingModeAbandonsNothing() {
        startBreak(Maker.HONEST);
        play(miss(startBreak(Maker.HONEST)));
        app.setup.chooseMode(Mode.Kind.ASSIST);
        app.setup.chooseMode(Mode.Kind.BREAK);
        assertThat(store.results()).isEmpty();

        app.setup.newGame();
        app.setup.undo();

        assertThat(rows()).hasSize(1);
        assertThat(store.results()).singleElement().matches(result -> !result.won());
    }

    @Test
    void thePlayerIsToldWhenAGameCountsAsLostAndWhenAWinDoesNotCount() {
        String secret = startBreak(Maker.HONEST);
        play(miss(secret));
        app.setup.newGame();
        assertThat(app.notices.remark.get()).contains("counts as lost");

        app.setup.undo();
        app.setup.newGame();
        assertThat(app.notices.remark.get()).startsWith("Undo brings");

        app.setup.undo();
        play(secret);
        assertThat(app.result.state.get().streak()).startsWith("Not counted");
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
                        new CustomGame("3", "4", true, FeedbackKind.WHOLE, Optional.of("honest"), "", "77"));
            case "limit" ->
                app.setup.startCustom(
                        new CustomGame("3", "4", true, FeedbackKind.WHOLE, Optional.of("honest"), "30", ""));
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
        assertThat(store.results()).isEmpty();
    }

    /** A longer code from the same seed starts with the shorter one. */
    @ParameterizedTest
    @ValueSource(strings = {"3", "4"})
    void aGameWhoseSeedWasReplayedIsCountedApart(String pegs) {
        startBreak(Maker.HONEST);
        app.setup.startCustom(new CustomGame(
                pegs,
                "4",
                true,
                FeedbackKind.WHOLE,
                Optional.of("honest"),
                "",
                app.setup.state.get().seed()));
        app.verdict.perform(VerdictState.Command.GIVE_UP);
        app.verdict.confirm();
        String seen = labels(app.rows.state.get().secret()).substring(0, 3);
        app.setup.undo();
        app.setup.undo();
        play(seen);

        assertThat(store.results()).filteredOn(Result::won).singleElement().matches(Result::aided);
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
        play(miss(secret), miss(secret));
        submit(secret);
        assertThat(app.result.state.get().bars()).singleElement().matches(Bar::current);
        app.setup.newGame();
        background.finishAll();

        assertThat(store.results())
                .singleElement()
                .matches(result -> result.lost().orElseThrow() > 1);
        assertThat(app.statistics.state.get().lost()).hasSize(1);
    }
}
