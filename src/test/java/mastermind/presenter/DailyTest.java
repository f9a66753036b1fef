package mastermind.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.time.LocalDate;
import java.util.List;
import mastermind.game.Daily;
import mastermind.game.Game;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.game.Notes;
import mastermind.game.Result;
import mastermind.game.SavedGame;
import mastermind.notation.save.SaveWriter;
import mastermind.presenter.board.RowState;
import mastermind.presenter.panel.VerdictState;
import mastermind.presenter.progress.DailyPresenter;
import mastermind.presenter.progress.StatisticsPresenter;
import mastermind.rules.RowIndex;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DailyTest extends PresenterFixture {
    private Daily today(Daily.Kind kind) {
        return new Daily(kind, LocalDate.now(clock));
    }

    private void start(String time) {
        clock.set(time);
        app.daily.play(new Daily(Daily.Kind.CODE, LocalDate.now(clock)));
    }

    private void win(String time) {
        start(time);
        submit(secret(today(Daily.Kind.CODE)));
    }

    private DailyPresenter.State page() {
        app.today.show();
        return app.daily.state.get().orElseThrow();
    }

    /** The present and the best, of the codes. */
    private String streaks() {
        StatisticsPresenter.Figure figure = page().streaks().get(0);
        return figure.value() + figure.caption().substring(figure.caption().lastIndexOf(' '));
    }

    private String mark(int day) {
        return page().days().get(day - 1).mark();
    }

    @ParameterizedTest
    @CsvSource({"2026-12-26, 1132", "2026-12-27, 2641", "2027-01-01, 1345", "2028-02-29, 3633", "2040-07-15, 4465"})
    void theCodeOfADayIsFixedForGood(LocalDate day, String code) {
        assertThat(new Daily(Daily.Kind.CODE, day).game().maker().secret()).contains(Texts.code(code));
    }

    @Test
    void aGameThatRunsPastMidnightCountsForTheDayOnWhichItBegan() {
        start("2027-03-01T23:58Z");
        String secret = secret(today(Daily.Kind.CODE));
        clock.set("2027-03-02T00:03Z");
        submit(secret);
        assertThat(page().offers().get(0).finished()).isFalse();
        win("2027-03-02T00:05Z");

        assertThat(streaks()).isEqualTo("2 2");
    }

    @Test
    void thePageTurnsAtMidnightAndWithTheTimeZone() {
        clock.set("2027-03-31T23:59Z");
        assertThat(page().title()).isEqualTo("Today, 31 March");
        clock.set("2027-04-01T08:59+09:00");
        app.daily.checkTheDate();

        assertThat(app.daily.state.get().orElseThrow().title()).isEqualTo("Today, 1 April");
        assertThat(app.daily.state.get().orElseThrow().month()).isEqualTo("April 2027");
    }

    @Test
    void aFlightWestCountsNoDayTwiceAndLosesNone() {
        win("2027-03-01T20:00+09:00");
        win("2027-03-02T08:00+09:00");
        start("2027-03-01T16:00-08:00");

        assertThat(store.progress().games()).hasSize(2).noneMatch(Result::aided);
        assertThat(streaks()).isEqualTo("2 2");
    }

    @Test
    void aMissedDayEndsTheStreakAndIsLateIfPlayedAfterwards() throws IOException {
        win("2027-03-01T12:00Z");
        win("2027-03-02T12:00Z");
        clock.set("2027-03-03T12:00Z");
        assertThat(streaks()).isEqualTo("2 2");
        start("2027-03-03T12:00Z");
        win("2027-03-04T12:00Z");
        Daily missed = new Daily(Daily.Kind.CODE, LocalDate.of(2027, 3, 3));
        app.daily.play(missed);
        submit("1122");
        close();
        open();
        app.daily.play(missed);
        submit(secret(missed));

        assertThat(streaks()).isEqualTo("1 2");
        assertThat(List.of(mark(2), mark(3), mark(5))).containsExactly("1✓", "(2✓)", "");
        assertThat(page().days()).filteredOn(DailyPresenter.Day::playable).hasSize(4);
    }

    @Test
    void aLossShowsAsLostAndAClockThatIsSetBackCannotUndoIt() throws IOException {
        start("2027-03-01T12:00Z");
        perform(VerdictState.Command.GIVE_UP);
        win("2031-01-01T12:00Z");
        close();
        open();
        start("2027-03-01T13:00Z");

        assertThat(title()).isEqualTo("Here is the code");
        assertThat(page().offers().get(0).status()).isEqualTo("Lost, without help");
        assertThat(mark(1)).isEqualTo("✗");
        assertThat(store.progress().games()).map(Result::won).containsExactly(false, true);
    }

    @Test
    void theDailiesAndTheOrdinaryGamesReplaceNoneOfEachOther() throws IOException {
        play(miss(startBreak(Maker.HONEST)));
        start("2027-03-01T12:00Z");
        submit("1122");
        submit("3344");
        app.daily.play(new Daily(Daily.Kind.PUZZLE, LocalDate.now(clock)));
        background.finishAll();
        app.notes.cycle(new Notes.Cell(0, 0));
        app.setup.newGame();
        app.setup.chooseMode(Mode.BREAK);
        assertThat(rows()).hasSize(1);
        app.setup.newGame();
        close();
        open();

        assertThat(page().offers()).map(DailyPresenter.Offer::action).containsExactly("Go on", "Go on");
        start("2027-03-01T13:00Z");
        assertThat(app.today.shown.get()).isFalse();
        assertThat(rows()).hasSize(2);
        assertThat(app.setup.state.get().seed()).isEmpty();
        submit(secret(today(Daily.Kind.CODE)));
        assertThat(store.progress().resultOf(today(Daily.Kind.CODE)))
                .hasValueSatisfying(
                        result -> assertThat(result.won() && !result.aided()).isTrue());
    }

    @Test
    void playAgainAfterADailyGoesBackToTheGameUnderWay() {
        play(miss(startBreak(Maker.HONEST)));
        List<String> underWay = rows();
        win("2027-03-01T12:00Z");
        perform(VerdictState.Command.NEW_GAME);

        assertThat(rows()).isEqualTo(underWay);
    }

    @Test
    void aDailyThatAReleaseKeptAsTheGameOfItsModeGoesOn() throws IOException {
        app.setup.chooseMode(Mode.BREAK);
        close();
        Game begun = today(Daily.Kind.CODE).game().guess(Texts.code("1122"));
        Files.writeString(
                home.resolve("desk-1/break.mastermind"),
                SaveWriter.write(new SavedGame(begun)).replace("mastermind: 3", "mastermind: 2"));
        open();
        assertThat(rows()).hasSize(1);
        app.setup.chooseMode(Mode.BREAK);
        assertThat(rows()).isEmpty();
        close();
        open();
        app.daily.play(new Daily(Daily.Kind.CODE, LocalDate.now(clock)));

        assertThat(rows()).hasSize(1);
    }

    @Test
    void theResultHasKeyPegsAndNoCode() {
        win("2027-02-28T12:00Z");
        start("2027-03-01T12:00Z");
        submit("1122");
        submit(secret(today(Daily.Kind.CODE)));
        app.setup.chooseMode(Mode.ASSIST);
        app.result.copy(today(Daily.Kind.CODE));

        assertThat(clipboard)
                .matches(
                        "Master-Mind · Daily code, 2027-03-01 · 2/10, without help\n[⚫⚪➖]{4}\n⚫⚫⚫⚫\n2 days in a row\nPlay it: MMC1-\\w+\n");
    }

    @Test
    void aReplayIsNotPassedOffAsTheResult() {
        start("2027-03-01T12:00Z");
        submit("1122");
        submit(secret(today(Daily.Kind.CODE)));
        app.rows.perform(RowState.Action.RETRY, new RowIndex(0));
        submit(secret(today(Daily.Kind.CODE)));
        app.result.copy();

        assertThat(clipboard).contains("1/10, in a replay that does not count");
        assertThat(mark(1)).isEqualTo("2✓");
    }

    @Test
    void aPuzzlesResultHasItsTriesAndItsHelpAndNoneOfItsRows() throws IOException {
        app.daily.play(new Daily(Daily.Kind.PUZZLE, LocalDate.now(clock)));
        background.finishAll();
        perform(VerdictState.Command.HINT);
        play(rows().get(0).substring(0, 4));
        close();
        open();
        app.daily.play(new Daily(Daily.Kind.PUZZLE, LocalDate.now(clock)));
        play(secret(today(Daily.Kind.PUZZLE)));
        app.result.copy();

        assertThat(detail()).startsWith("At try 2, with help.");
        assertThat(clipboard)
                .matches("Master-Mind · Daily puzzle, 2027-03-01 · solved at try 2, with help\nPlay it: MMC1-\\w+\n");
        assertThat(mark(1)).isEqualTo("◆");
    }
}
