package mastermind.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import mastermind.game.Daily;
import mastermind.game.Mode;
import mastermind.game.Result;
import mastermind.presenter.panel.VerdictState;
import mastermind.presenter.progress.Bar;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DailyTest extends PresenterFixture {
    private void start(String time) {
        clock.set(time);
        app.daily.play(app.daily.offers.get().get(0));
    }

    private void win(String time) {
        start(time);
        submit(secret());
    }

    private String label() {
        app.daily.checkTheDate();
        return app.daily.offers.get().get(0).label();
    }

    @ParameterizedTest
    @CsvSource({"2026-12-26, 1132", "2026-12-27, 2641", "2027-01-01, 1345", "2028-02-29, 3633", "2040-07-15, 4465"})
    void theCodeOfADayIsFixedForGood(LocalDate day, String code) {
        assertThat(new Daily(Daily.Kind.CODE, day).game().maker().secret()).contains(Texts.code(code));
    }

    @Test
    void aGameThatRunsPastMidnightCountsForTheDayOnWhichItBegan() {
        start("2027-03-01T23:58Z");
        clock.set("2027-03-02T00:03Z");
        submit(secret());
        assertThat(app.daily.offers.get().get(0).played()).isFalse();

        win("2027-03-02T00:05Z");
        assertThat(app.result.state.get().streak()).isEqualTo("2 days in a row");
    }

    @Test
    void aFlightWestCountsNoDayTwiceAndLosesNone() {
        win("2027-03-01T20:00+09:00");
        win("2027-03-02T08:00+09:00");
        win("2027-03-01T16:00-08:00");

        assertThat(store.progress().games()).hasSize(2).noneMatch(Result::aided);
        assertThat(label()).isEqualTo("Daily code · 2 days");
    }

    @Test
    void aMissedDayEndsTheStreakAndKeepsTheRecords() {
        win("2027-03-01T12:00Z");
        win("2027-03-02T12:00Z");
        clock.set("2027-03-03T12:00Z");
        assertThat(label()).isEqualTo("Daily code · 2 days");
        clock.set("2027-03-04T12:00Z");
        assertThat(label()).isEqualTo("Daily code");

        win("2027-03-04T12:00Z");
        assertThat(label()).isEqualTo("Daily code · 1 day");
        assertThat(store.progress().games()).hasSize(3);
    }

    @Test
    void aClockThatIsSetBackCannotUndoALossOrHideALaterDay() throws IOException {
        start("2027-03-01T12:00Z");
        app.verdict.perform(VerdictState.Command.GIVE_UP);
        app.verdict.confirm();
        win("2031-01-01T12:00Z");
        close();
        open();
        win("2027-03-01T13:00Z");
        assertThat(label()).isEqualTo("Daily code");

        win("2027-03-02T13:00Z");
        assertThat(label()).isEqualTo("Daily code · 1 day");
        assertThat(store.progress().games()).map(Result::won).containsExactly(false, true, true);
    }

    @Test
    void choosingItAgainGoesBackToTheGameWhoseSeedIsNotShown() {
        start("2027-03-01T12:00Z");
        submit("1122");
        app.setup.chooseMode(Mode.ASSIST);
        start("2027-03-01T13:00Z");

        assertThat(rows()).hasSize(1);
        assertThat(app.setup.state.get().seed()).isEmpty();
    }

    @Test
    void theResultHasKeyPegsAndNoCode() {
        win("2027-02-28T12:00Z");
        start("2027-03-01T12:00Z");
        submit("1122");
        submit(secret());
        app.result.copy();

        assertThat(clipboard).matches("Master-Mind · Daily code, 2027-03-01 · 2/10\n[⚫⚪➖]{4}\n⚫⚫⚫⚫\n2 days in a row\n");
    }

    @Test
    void aReplayIsNotPassedOffAsTheResult() {
        start("2027-03-01T12:00Z");
        submit("1122");
        submit(secret());
        app.setup.newGame();
        win("2027-03-01T13:00Z");
        app.result.copy();

        assertThat(clipboard).contains("1/10, in a replay that does not count");
        assertThat(app.result.state.get().bars()).isNotEmpty().noneMatch(Bar::current);
    }

    @Test
    void thePuzzleOfADayIsTheSameEachTimeAndCountsOnce() {
        List<List<String>> dealt = new ArrayList<>();
        for (int time = 0; time < 2; time++) {
            app.daily.play(app.daily.offers.get().get(1));
            background.finishAll();
            dealt.add(rows());
            play(secret(Mode.PUZZLE));
            app.setup.newGame();
        }

        assertThat(dealt.get(0)).isNotEmpty().isEqualTo(dealt.get(1));
        assertThat(store.progress().puzzles()).singleElement().matches(result -> result.won() && !result.aided());
    }

    @Test
    void aDailyThatWasLeftAndBroughtBackCountsAsItEnds() {
        start("2027-03-01T12:00Z");
        submit("1122");
        app.setup.newGame();
        assertThat(app.daily.offers.get().get(0).played()).isFalse();
        app.setup.undo();

        submit(secret());

        assertThat(app.result.state.get().streak()).startsWith("1 day");
        assertThat(app.result.state.get().caption())
                .isEqualTo("You have won 1 of 1 on this board, against this maker.");
        assertThat(store.progress().all()).singleElement().matches(result -> result.won() && !result.aided());
    }

    @Test
    void aDailyThatIsBegunAfreshCountsAsPlayedWithHelp() throws IOException {
        start("2027-03-01T12:00Z");
        submit("1122");
        app.setup.newGame();
        close();
        open();

        win("2027-03-01T13:00Z");

        assertThat(store.progress().all()).singleElement().matches(result -> result.won() && result.aided());
    }

    @Test
    void aHintOnTheDailyPuzzleOutlastsAnotherPuzzleAndARestart() throws IOException {
        app.daily.play(app.daily.offers.get().get(1));
        background.finishAll();
        perform(VerdictState.Command.HINT);
        app.setup.newGame();
        close();
        open();

        app.daily.play(app.daily.offers.get().get(1));
        background.finishAll();
        play(secret(Mode.PUZZLE));

        assertThat(app.verdict.state.get().detail().spoken()).startsWith("With a little help");
        assertThat(store.progress().puzzles()).singleElement().matches(result -> result.won() && result.aided());
    }
}
